"use client";

import { useRouter } from "next/navigation";
import { type ComponentProps, type ReactNode, useState } from "react";
import { ActionDialog } from "@/components/ui/action-dialog";
import { Textarea } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { unwrap } from "@/components/ui/unwrap";
import type { Result } from "@/lib/server/errors";

type Props = Omit<ComponentProps<typeof ActionDialog>, "onSubmit" | "success"> & {
  act(fields: Record<string, string>): Promise<Result<object>>;
};

/** Asks before a choice about a learnware, and then reads the page again. */
export function ChoiceDialog({ act, ...dialog }: Props): ReactNode {
  const router = useRouter();
  const [queued, setQueued] = useState(false);
  async function submit(fields: Record<string, string>): Promise<void> {
    const answer = await unwrap(act(fields));
    setQueued("applied" in answer && !answer.applied);
    router.refresh();
  }
  return (
    <>
      <ActionDialog {...dialog} onSubmit={submit} />
      {queued && (
        <Notice>It waits behind other work in this space. Reload the page later to see the result.</Notice>
      )}
    </>
  );
}

export function ReasonField({ hint, optional }: { hint: string; optional?: boolean }): ReactNode {
  return <Textarea name="note" label="Reason" hint={hint} required={!optional} maxLength={1000} rows={3} />;
}
