"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { revokeInvitationAction } from "@/app/actions/accounts";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { unwrap } from "@/components/ui/unwrap";

export function RevokeButton({ id }: { id: number }): ReactNode {
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => unwrap(revokeInvitationAction({ id })),
  });
  return (
    <>
      <Button small disabled={isPending} onClick={() => mutate()}>
        Revoke
      </Button>
      {error && <Notice tone="bad">{error.message}</Notice>}
    </>
  );
}
