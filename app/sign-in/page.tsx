import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { SetupHint } from "@/components/account/setup-hint";
import { SignInForm } from "@/components/account/sign-in-form";
import { NarrowPage } from "@/components/layout/narrow-page";
import { needsSetup } from "@/lib/server/accounts/needs-setup";
import { findCaller, requestDock } from "@/lib/server/web/page";

export const metadata = { title: "Sign in" };

export default async function SignInPage(): Promise<ReactNode> {
  if (await findCaller()) redirect("/");
  return (
    <NarrowPage
      title="Sign in"
      description="Accounts are by invitation. If you have none, ask an admin of this dock for a link."
    >
      {(await needsSetup(await requestDock())) ? <SetupHint /> : <SignInForm />}
    </NarrowPage>
  );
}
