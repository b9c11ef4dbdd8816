"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ActionDialog } from "@/components/ui/action-dialog";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { unwrap } from "@/components/ui/unwrap";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { Result } from "@/lib/server/errors";

interface Props<Input> {
  label: string;
  action: (input: Input) => Promise<Result<unknown>>;
  input: Input;
  /** Asks first. */
  confirm?: { title: string; description: string };
}

/** A server action as a button that a server component can render. */
export function ActionButton<Input>({ label, action, input, confirm }: Props<Input>): ReactNode {
  const run = (): Promise<unknown> => unwrap(action(input));
  const { mutate, isPending, error } = useMutation({ mutationFn: run });
  const hydrated = useHydrated();
  if (confirm)
    return (
      <ActionDialog small label={label} submitLabel={label} variant="danger" onSubmit={run} {...confirm} />
    );
  return (
    <>
      <Button small disabled={!hydrated || isPending} onClick={() => mutate()}>
        {label}
      </Button>
      {error && <Notice tone="bad">{error.message}</Notice>}
    </>
  );
}
