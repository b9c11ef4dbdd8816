"use client";

import type { ReactNode } from "react";
import { ActionDialog } from "@/components/ui/action-dialog";
import type { Variant } from "@/components/ui/button";
import { Textarea } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { unwrap } from "@/components/ui/unwrap";
import type { Settled } from "@/lib/server/engine/settle";
import type { Result } from "@/lib/server/errors";

interface Props<Input> {
  label: string;
  variant?: Variant;
  title: string;
  description: string;
  /** A server action, and its input but for the reason. */
  action: (input: Input & { note: string }) => Promise<Result<Settled>>;
  input: Input;
}

/** A choice that goes on record, with the admin's reason for it. */
export function ReasonDialog<Input>({ label, variant, action, input, ...text }: Props<Input>): ReactNode {
  return (
    <ActionDialog
      {...text}
      small
      label={label}
      labelVariant={variant}
      submitLabel={label}
      onSubmit={({ note }) => unwrap(action({ ...input, note }))}
      success={({ applied }) => (
        <Notice tone="good">{applied ? "Done." : "Queued. It is applied after the work before it."}</Notice>
      )}
    >
      <Textarea
        label="Reason"
        name="note"
        required
        maxLength={1000}
        rows={3}
        hint="It stays on record, and owners can read it."
      />
    </ActionDialog>
  );
}
