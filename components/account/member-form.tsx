"use client";

import type { ReactNode } from "react";
import { addMemberAction } from "@/app/actions/people";
import { ActionForm } from "@/components/ui/action-form";
import { Input } from "@/components/ui/field";
import { unwrap } from "@/components/ui/unwrap";

export function MemberForm({ space }: { space: string }): ReactNode {
  return (
    <ActionForm
      submitLabel="Add member"
      variant="secondary"
      onSubmit={({ user }) => unwrap(addMemberAction({ space, user }))}
    >
      <div className="max-w-md">
        <Input label="Email address of an account" name="user" type="email" autoComplete="off" required />
      </div>
    </ActionForm>
  );
}
