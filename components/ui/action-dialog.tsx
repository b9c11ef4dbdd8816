"use client";

import { type ComponentProps, type ReactNode, useState } from "react";
import { ActionForm } from "./action-form";
import { Button, type Variant } from "./button";
import { Dialog } from "./dialog";
import { useHydrated } from "./use-hydrated";

interface Props<Value> extends ComponentProps<typeof ActionForm<Value>> {
  /** On the button that opens it. */
  label: ReactNode;
  labelVariant?: Variant;
  small?: boolean;
  title: ReactNode;
  /** What will happen, and whether it can be undone. */
  description: ReactNode;
}

/** Asks before an action. It closes when the action succeeds, unless there is a `success` to show. */
export function ActionDialog<Value>({
  label,
  labelVariant,
  small,
  title,
  description,
  onSubmit,
  ...form
}: Props<Value>): ReactNode {
  const [open, setOpen] = useState(false);
  const hydrated = useHydrated();
  async function submit(fields: Record<string, string>): Promise<Value> {
    const value = await onSubmit(fields);
    if (!form.success) setOpen(false);
    return value;
  }
  return (
    <Dialog
      open={open}
      onOpenChange={setOpen}
      title={title}
      description={description}
      trigger={
        <Button small={small} variant={labelVariant} disabled={!hydrated}>
          {label}
        </Button>
      }
    >
      <ActionForm {...form} onSubmit={submit} />
    </Dialog>
  );
}
