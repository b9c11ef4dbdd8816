"use client";

import { useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { signOutAction } from "@/app/actions/accounts";
import { ActionForm } from "@/components/ui/action-form";
import { unwrap } from "@/components/ui/unwrap";

export function SignOutForm(): ReactNode {
  const client = useQueryClient();
  return (
    <ActionForm
      submitLabel="Sign out"
      variant="secondary"
      onSubmit={() => unwrap(signOutAction()).then(() => client.clear())}
    />
  );
}
