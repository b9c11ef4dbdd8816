import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { JoinForm } from "@/components/account/join-form";
import { OidcButton } from "@/components/account/oidc-button";
import { ROLE_TEXTS } from "@/components/account/roles";
import { NarrowPage } from "@/components/layout/narrow-page";
import { readAccess } from "@/lib/server/accounts/access";
import { findAccount, requestDock } from "@/lib/server/web/page";

export const metadata = { title: "Create your account" };

export default async function RegisterPage(): Promise<ReactNode> {
  if (await findAccount()) redirect("/");
  const { db, settings } = await requestDock();
  const role = (await readAccess(db)).registration ?? redirect("/sign-in");
  return (
    <NarrowPage
      title="Join this dock"
      description={`Create your account. You will be able to ${ROLE_TEXTS[role].can}.`}
    >
      {settings.oidc && <OidcButton label={`Continue with ${settings.oidc.name}`} />}
      <JoinForm />
    </NarrowPage>
  );
}
