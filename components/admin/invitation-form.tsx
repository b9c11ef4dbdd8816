"use client";

import type { ReactNode } from "react";
import { createInvitationAction } from "@/app/actions/accounts";
import { ROLE_TEXTS } from "@/components/account/roles";
import { ActionForm } from "@/components/ui/action-form";
import { CopyBlock } from "@/components/ui/copy-block";
import { Input, Select } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { unwrap } from "@/components/ui/unwrap";
import { ROLES, roleSchema } from "@/lib/server/accounts/user";

export function InvitationForm(): ReactNode {
  return (
    <ActionForm
      submitLabel="Create link"
      onSubmit={({ role, note }) => unwrap(createInvitationAction({ role: roleSchema.parse(role), note }))}
      success={({ path }) => (
        <Notice tone="good" title="Copy this link now: it is shown only once.">
          <CopyBlock label="Invitation link" text={location.origin + path} />
        </Notice>
      )}
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <Select label="Role" name="role" defaultValue="developer">
          {ROLES.map((role) => (
            <option key={role} value={role}>
              {ROLE_TEXTS[role].label}: can {ROLE_TEXTS[role].can}
            </option>
          ))}
        </Select>
        <Input label="Who it is for" hint="Optional. Only admins see it." name="note" maxLength={200} />
      </div>
    </ActionForm>
  );
}
