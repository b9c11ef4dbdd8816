"use client";

import type { ReactNode } from "react";
import { setAccessAction, setQuotasAction } from "@/app/actions/people";
import { ActionForm } from "@/components/ui/action-form";
import { Checkbox, Select } from "@/components/ui/field";
import { unwrap } from "@/components/ui/unwrap";
import type { Access } from "@/lib/server/accounts/access";
import type { Quotas } from "@/lib/server/limits/quota-schema";
import { QuotaFields, quotasFrom } from "./quota-fields";
import { saved } from "./shown-once";

export function AccessForm({ access }: { access: Access }): ReactNode {
  return (
    <ActionForm
      submitLabel="Save access"
      success={saved}
      onSubmit={({ registration, openReading }) =>
        unwrap(
          setAccessAction({
            registration: (registration || null) as Access["registration"],
            openReading: openReading === "on",
          }),
        )
      }
    >
      <div className="max-w-md">
        <Select label="Who may make an account" name="registration" defaultValue={access.registration ?? ""}>
          <option value="">Only those with an invitation</option>
          <option value="reader">Anyone, as a reader</option>
          <option value="developer">Anyone, as a developer</option>
        </Select>
      </div>
      <Checkbox
        label="Anyone may read without signing in"
        hint="They can browse, search and download the models of every space that is not private."
        name="openReading"
        defaultChecked={access.openReading}
      />
    </ActionForm>
  );
}

export function QuotasForm({ quotas }: { quotas: Quotas }): ReactNode {
  return (
    <ActionForm
      submitLabel="Save quotas"
      success={saved}
      onSubmit={(fields) => unwrap(setQuotasAction({ ...quotas, ...quotasFrom(fields) }))}
    >
      <QuotaFields quotas={quotas} />
    </ActionForm>
  );
}
