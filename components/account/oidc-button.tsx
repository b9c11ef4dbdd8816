"use client";

import type { ReactNode } from "react";
import { startOidcAction } from "@/app/actions/accounts";
import { ActionForm } from "@/components/ui/action-form";
import { unwrap } from "@/components/ui/unwrap";

export function OidcButton({
  label,
  ...input
}: {
  label: string;
  token?: string;
  link?: boolean;
  next?: string;
}): ReactNode {
  return (
    <ActionForm
      submitLabel={label}
      variant="secondary"
      onSubmit={async () => location.assign(await unwrap(startOidcAction(input)))}
    />
  );
}
