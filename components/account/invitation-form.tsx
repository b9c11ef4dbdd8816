"use client";

import type { ReactNode } from "react";
import { createInvitationAction } from "@/app/actions/people";
import { ActionForm } from "@/components/ui/action-form";
import { Input } from "@/components/ui/field";
import { unwrap } from "@/components/ui/unwrap";
import { roleSchema } from "@/lib/server/accounts/user";
import { RoleSelect } from "./role-select";
import { ShownOnce } from "./shown-once";

export function InvitationForm(): ReactNode {
  return (
    <ActionForm
      submitLabel="Create link"
      onSubmit={({ role, note }) => unwrap(createInvitationAction({ role: roleSchema.parse(role), note }))}
      success={({ path }) => <ShownOnce label="Invitation link" text={location.origin + path} />}
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <RoleSelect initial="developer" />
        <Input label="Who it is for" hint="Optional. Only admins see it." name="note" maxLength={200} />
      </div>
    </ActionForm>
  );
}
