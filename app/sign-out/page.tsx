import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { ROLE_TEXTS } from "@/components/account/roles";
import { SignOutForm } from "@/components/account/sign-out-form";
import { NarrowPage } from "@/components/layout/narrow-page";
import { findAccount } from "@/lib/server/web/page";

export const metadata = { title: "Sign out" };

export default async function SignOutPage(): Promise<ReactNode> {
  const { user } = (await findAccount()) ?? redirect("/sign-in");
  return (
    <NarrowPage
      title={user.name}
      description={`You are signed in as ${user.email}, and can ${ROLE_TEXTS[user.role].can}.`}
    >
      <SignOutForm />
    </NarrowPage>
  );
}
