"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Button, type Variant } from "./button";
import { Notice } from "./notice";
import { useHydrated } from "./use-hydrated";

interface Props<Value> {
  /** Gets the fields by name. What it throws is shown, and what was typed is kept. */
  onSubmit: (fields: Record<string, string>) => Promise<Value>;
  submitLabel: string;
  variant?: Variant;
  success?: (value: Value) => ReactNode;
  /** Shown while a long action runs. */
  pending?: ReactNode;
  children?: ReactNode;
}

export function ActionForm<Value>({
  onSubmit,
  submitLabel,
  variant = "primary",
  success,
  pending,
  children,
}: Props<Value>): ReactNode {
  const hydrated = useHydrated();
  const mutation = useMutation({ mutationFn: onSubmit });
  return (
    <form
      method="post"
      className="space-y-5"
      onSubmit={(event) => {
        event.preventDefault();
        // React passes a dialog's events up to whatever rendered it, which may be another form.
        event.stopPropagation();
        mutation.mutate(Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>);
      }}
    >
      {children}
      {mutation.error && <Notice tone="bad">{mutation.error.message}</Notice>}
      <Button type="submit" variant={variant} disabled={!hydrated || mutation.isPending}>
        {submitLabel}
      </Button>
      {mutation.isPending && pending}
      {mutation.isSuccess && success?.(mutation.data)}
    </form>
  );
}
