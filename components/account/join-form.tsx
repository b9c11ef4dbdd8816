"use client";

import type { ReactNode } from "react";
import { acceptInvitationAction } from "@/app/actions/accounts";
import { ActionForm } from "@/components/ui/action-form";
import { Input } from "@/components/ui/field";
import { unwrap } from "@/components/ui/unwrap";
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "@/lib/server/fields";

export function JoinForm({ token }: { token: string }): ReactNode {
  return (
    <ActionForm
      submitLabel="Create account"
      onSubmit={({ name, email, password }) =>
        unwrap(acceptInvitationAction({ token, name, email, password }))
      }
    >
      <Input label="Your name" name="name" autoComplete="name" maxLength={100} required />
      <Input label="Email address" name="email" type="email" autoComplete="username" required />
      <Input
        label="Password"
        hint={`At least ${MIN_PASSWORD_LENGTH} characters.`}
        name="password"
        type="password"
        autoComplete="new-password"
        minLength={MIN_PASSWORD_LENGTH}
        maxLength={MAX_PASSWORD_LENGTH}
        required
      />
    </ActionForm>
  );
}
