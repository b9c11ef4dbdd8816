"use client";

import type { ReactNode } from "react";
import { changeUserAction, resetPasswordAction } from "@/app/actions/people";
import { ActionDialog } from "@/components/ui/action-dialog";
import { ActionForm } from "@/components/ui/action-form";
import { Checkbox } from "@/components/ui/field";
import { unwrap } from "@/components/ui/unwrap";
import type { Person } from "@/lib/server/accounts/person";
import { roleSchema } from "@/lib/server/accounts/user";
import type { Quotas } from "@/lib/server/limits/quota-schema";
import { QuotaFields, quotasFrom } from "./quota-fields";
import { RoleSelect } from "./role-select";
import { saved, ShownOnce } from "./shown-once";

export function PersonForm({ person, common }: { person: Person; common: Quotas }): ReactNode {
  return (
    <ActionForm
      submitLabel="Save"
      success={saved}
      onSubmit={({ role, disabled, ...fields }) =>
        unwrap(
          changeUserAction({
            user: person.id,
            role: roleSchema.parse(role),
            disabled: disabled === "on",
            quotas: quotasFrom(fields),
          }),
        )
      }
    >
      <RoleSelect initial={person.role} />
      <QuotaFields quotas={person.quotas} common={common} />
      <Checkbox
        label="Disabled"
        hint="Nobody can sign in to it or use its tokens. Its uploads stay."
        name="disabled"
        defaultChecked={person.disabled}
      />
    </ActionForm>
  );
}

export function ResetPassword({ id, name }: Pick<Person, "id" | "name">): ReactNode {
  return (
    <ActionDialog
      label="Reset password"
      title={`Reset the password of ${name}?`}
      description="You get a random one to pass on. Their sessions, tokens and link to single sign-on end."
      submitLabel="Reset"
      variant="danger"
      onSubmit={() => unwrap(resetPasswordAction({ user: id }))}
      success={({ password }) => <ShownOnce label="New password" text={password} />}
    />
  );
}
