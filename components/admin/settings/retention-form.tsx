"use client";

import type { ReactNode } from "react";
import { setRetentionAction } from "@/app/actions/spaces";
import { ActionForm } from "@/components/ui/action-form";
import { Input } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { unwrap } from "@/components/ui/unwrap";
import { counted } from "@/lib/dock/filter/wording";

export function RetentionForm({ space, days }: { space: string; days: number | null }): ReactNode {
  async function save(fields: Record<string, string>): Promise<string> {
    const chosen = fields.days === "" ? null : Number(fields.days);
    await unwrap(setRetentionAction({ space, days: chosen }));
    return chosen === null
      ? "Files are kept until you purge them."
      : `Files are purged once they have been out of use for ${counted(chosen, "day")}.`;
  }
  return (
    <ActionForm
      submitLabel="Save the period"
      variant="secondary"
      onSubmit={save}
      success={(message) => <Notice tone="good">Saved. {message}</Notice>}
    >
      <Input
        label="Retention period, in days"
        hint="Files that have been out of use for this long are purged within the hour, those of the past too. Leave it empty to keep them."
        name="days"
        type="number"
        min={1}
        max={36_500}
        placeholder="Keep them"
        defaultValue={days ?? ""}
      />
    </ActionForm>
  );
}
