import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { NarrowPage } from "@/components/layout/narrow-page";
import type { PageProps } from "@/components/layout/page-props";
import { ButtonLink } from "@/components/ui/button";
import { findInvitation } from "@/lib/server/accounts/find-invitation";
import { findAccount, requestDock } from "@/lib/server/web/page";
import { JoinForm } from "@/components/account/join-form";
import { OidcButton } from "@/components/account/oidc-button";
import { ROLE_TEXTS } from "@/components/account/roles";

export const metadata = { title: "Create your account" };

/** Where a one-time link leads: the first admin's, or an invitation. */
export default async function JoinPage({ params }: PageProps<"token">): Promise<ReactNode> {
  const { token } = await params;
  const dock = await requestDock();
  const { oidc } = dock.settings;
  const invitation = await findInvitation(dock, { token });
  if (!invitation) {
    // Whoever has just used the link arrives here, signed in.
    if (await findAccount()) redirect("/");
    return (
      <NarrowPage
        title="This link no longer works"
        description="It has been used, withdrawn or has expired. Sign in if you made an account with it, or ask an admin for a new one."
      >
        <ButtonLink href="/sign-in">Sign in</ButtonLink>
      </NarrowPage>
    );
  }
  return (
    <NarrowPage
      title={invitation.setup ? "Set up this dock" : "Join this dock"}
      description={`Create ${invitation.setup ? "the first" : "your"} account. You will be able to ${ROLE_TEXTS[invitation.role].can}.`}
    >
      {oidc && <OidcButton token={token} label={`Continue with ${oidc.name}`} />}
      <JoinForm token={token} />
    </NarrowPage>
  );
}
