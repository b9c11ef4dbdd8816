import Link from "next/link";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { OidcButton } from "@/components/account/oidc-button";
import { OidcFault } from "@/components/account/oidc-fault";
import { SetupHint } from "@/components/account/setup-hint";
import { SignInForm } from "@/components/account/sign-in-form";
import { NarrowPage } from "@/components/layout/narrow-page";
import type { PageProps } from "@/components/layout/page-props";
import { readAccess } from "@/lib/server/accounts/access";
import { needsSetup } from "@/lib/server/accounts/needs-setup";
import { findAccount, requestDock } from "@/lib/server/web/page";
import { returnPath } from "@/lib/server/web/return-path";

export const metadata = { title: "Sign in" };

export default async function SignInPage({ searchParams }: PageProps): Promise<ReactNode> {
  const { error, next } = await searchParams;
  const path = returnPath(next);
  if (await findAccount()) redirect(path);
  const dock = await requestDock();
  const { oidc } = dock.settings;
  const register = (
    <>
      If you have no account,{" "}
      <Link href="/join" className="link">
        create one
      </Link>
      .
    </>
  );
  const invite = "Accounts are by invitation. If you have none, ask an admin of this dock for a link.";
  return (
    <NarrowPage title="Sign in" description={(await readAccess(dock.db)).registration ? register : invite}>
      <OidcFault code={error} />
      {(await needsSetup(dock)) ? (
        <SetupHint />
      ) : (
        <>
          {oidc && <OidcButton next={path} label={`Continue with ${oidc.name}`} />}
          <SignInForm />
        </>
      )}
    </NarrowPage>
  );
}
