"use client";

import type { ReactNode } from "react";
import { createTokenAction } from "@/app/actions/accounts";
import { ActionForm } from "@/components/ui/action-form";
import { Input, Select } from "@/components/ui/field";
import { unwrap } from "@/components/ui/unwrap";
import { MAX_TOKEN_DAYS } from "@/lib/server/accounts/token";
import { type Role, SCOPES, scopeSchema } from "@/lib/server/accounts/user";
import { SCOPE_TEXTS } from "./roles";
import { ShownOnce } from "./shown-once";

export function TokenForm({ role }: { role: Role }): ReactNode {
  return (
    <ActionForm
      submitLabel="Create token"
      onSubmit={({ name, scope, days }) =>
        unwrap(createTokenAction({ name, scope: scopeSchema.parse(scope), days: Number(days) }))
      }
      success={({ secret }) => (
        <ShownOnce label="Token" text={secret}>
          <p>
            Paste it when <code>dock login {location.origin}</code> asks, or set it as <code>DOCK_TOKEN</code>{" "}
            in a pipeline.
          </p>
        </ShownOnce>
      )}
    >
      <div className="grid gap-4 sm:grid-cols-[2fr_2fr_1fr]">
        <Input label="What will use it" name="name" placeholder="nightly training" maxLength={100} required />
        <Select label="Scope" name="scope" defaultValue={role === "reader" ? "read" : "write"}>
          {SCOPES.filter((scope) => scope !== "admin" || role === "admin").map((scope) => (
            <option key={scope} value={scope}>
              {scope}: {SCOPE_TEXTS[scope]}
            </option>
          ))}
        </Select>
        <Input
          label="Days it lasts"
          name="days"
          type="number"
          min={1}
          max={MAX_TOKEN_DAYS}
          defaultValue={90}
          required
        />
      </div>
    </ActionForm>
  );
}
