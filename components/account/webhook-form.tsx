"use client";

import type { ReactNode } from "react";
import { createWebhookAction } from "@/app/actions/webhooks";
import { ActionForm } from "@/components/ui/action-form";
import { Input } from "@/components/ui/field";
import { unwrap } from "@/components/ui/unwrap";
import { ShownOnce } from "./shown-once";

export function WebhookForm(): ReactNode {
  return (
    <ActionForm
      submitLabel="Add webhook"
      onSubmit={({ url, space }) => unwrap(createWebhookAction({ url, space: space.trim() || undefined }))}
      success={({ secret }) => (
        <ShownOnce label="Signing secret" text={secret}>
          <p>Give it to the receiver, which can check each message with any Standard Webhooks library.</p>
        </ShownOnce>
      )}
    >
      <div className="grid gap-4 sm:grid-cols-[2fr_1fr]">
        <Input label="Address" name="url" type="url" placeholder="https://" maxLength={2000} required />
        <Input label="Space" hint="Leave it empty for every public space." name="space" />
      </div>
    </ActionForm>
  );
}
