"use client";

import type { ReactNode } from "react";
import { signInAction } from "@/app/actions/accounts";
import { ActionForm } from "@/components/ui/action-form";
import { Input } from "@/components/ui/field";
import { unwrap } from "@/components/ui/unwrap";

/** Its page sends whoever is signed in onward, and a new cookie renders that page again. */
export function SignInForm(): ReactNode {
  return (
    <ActionForm
      submitLabel="Sign in"
      onSubmit={({ email, password }) => unwrap(signInAction({ email, password }))}
    >
      <Input label="Email address" name="email" type="email" autoComplete="username" required />
      <Input label="Password" name="password" type="password" autoComplete="current-password" required />
    </ActionForm>
  );
}
