"use client";

import type { ReactNode } from "react";
import { joinAction } from "@/app/actions/accounts";
import { ActionForm } from "@/components/ui/action-form";
import { Input } from "@/components/ui/field";
import { unwrap } from "@/components/ui/unwrap";
import { NewPassword } from "./new-password";

/** Without an invitation's token it registers, where that is open. */
export function JoinForm({ token }: { token?: string }): ReactNode {
  return (
    <ActionForm
      submitLabel="Create account"
      onSubmit={({ name, email, password }) => unwrap(joinAction({ token, name, email, password }))}
    >
      <Input label="Your name" name="name" autoComplete="name" maxLength={100} required />
      <Input label="Email address" name="email" type="email" autoComplete="username" required />
      <NewPassword label="Password" />
    </ActionForm>
  );
}
