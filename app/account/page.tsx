import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { OidcButton } from "@/components/account/oidc-button";
import { OidcFault } from "@/components/account/oidc-fault";
import { PasswordForm } from "@/components/account/password-form";
import { ROLE_TEXTS } from "@/components/account/roles";
import { SignOutForm } from "@/components/account/sign-out-form";
import { TokenForm } from "@/components/account/token-form";
import { TokenList } from "@/components/account/token-list";
import { Usage } from "@/components/account/usage";
import type { PageProps } from "@/components/layout/page-props";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { getAccount } from "@/lib/server/accounts/get-account";
import { listTokens } from "@/lib/server/accounts/list-tokens";
import { findAccount } from "@/lib/server/web/page";

export const metadata = { title: "Your account" };

export default async function AccountPage({ searchParams }: PageProps): Promise<ReactNode> {
  // Not counted against the rate, so that a token that floods the dock can be revoked.
  const caller = (await findAccount()) ?? redirect("/sign-in");
  const account = await getAccount(caller, {});
  const provider = caller.dock.settings.oidc?.name;
  return (
    <>
      <PageHeader
        title={account.name}
        description={`You are signed in as ${account.email}, and can ${ROLE_TEXTS[account.role].can}.`}
        actions={<SignOutForm />}
      />
      <OidcFault code={(await searchParams).error} />
      <Panel
        title="Tokens"
        description={
          <>
            A token lets the <code>dock</code> command or a program of yours use{" "}
            <a href="/api/v1/openapi.json" className="link">
              the API
            </a>{" "}
            as you, within its scope and your role.
          </>
        }
      >
        <TokenForm role={account.role} />
        <TokenList tokens={await listTokens(caller, {})} />
      </Panel>
      <div className="grid items-start gap-6 lg:grid-cols-[2fr_1fr]">
        <Panel
          title="Signing in"
          description={
            account.oidc && provider
              ? `This account is linked to ${provider}.`
              : !account.password && "This account has no password."
          }
        >
          {account.password && <PasswordForm />}
          {provider && !account.oidc && <OidcButton link label={`Link to ${provider}`} />}
        </Panel>
        <Panel title="Your quotas">
          <Usage {...account} />
        </Panel>
      </div>
    </>
  );
}
