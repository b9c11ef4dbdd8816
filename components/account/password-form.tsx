"use client";

import type { ReactNode } from "react";
import { changePasswordAction } from "@/app/actions/accounts";
import { ActionForm } from "@/components/ui/action-form";
import { Input } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { unwrap } from "@/components/ui/unwrap";
import { NewPassword } from "./new-password";

export function PasswordForm(): ReactNode {
  return (
    <ActionForm
      submitLabel="Change password"
      variant="secondary"
      onSubmit={({ current, password }) => unwrap(changePasswordAction({ current, password }))}
      success={() => <Notice tone="good">Changed. You are signed out everywhere else.</Notice>}
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <Input
          label="Current password"
          name="current"
          type="password"
          autoComplete="current-password"
          required
        />
        <NewPassword label="New password" />
      </div>
    </ActionForm>
  );
}
