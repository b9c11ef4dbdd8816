"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { removeDemoAction, startDemoAction } from "@/app/actions/demo";
import { ActionDialog } from "@/components/ui/action-dialog";
import { ActionForm } from "@/components/ui/action-form";
import { unwrap } from "@/components/ui/unwrap";

export function StartDemo({ label }: { label: string }): ReactNode {
  const router = useRouter();
  return <ActionForm submitLabel={label} onSubmit={() => unwrap(startDemoAction()).then(router.refresh)} />;
}

export function RemoveDemo(): ReactNode {
  async function remove(): Promise<void> {
    const { setupPath } = await unwrap(removeDemoAction());
    // A whole new page, so that the browser keeps nothing of the demo either.
    location.assign(setupPath ?? "/");
  }
  return (
    <ActionDialog
      small
      label="Remove the demo"
      title="Remove the demo?"
      description="Its two spaces go for good, with every model that anyone has uploaded to them, and so do its accounts. Other spaces stay as they are."
      submitLabel="Remove it"
      variant="danger"
      onSubmit={remove}
    />
  );
}
