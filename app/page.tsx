import Link from "next/link";
import type { ReactNode } from "react";
import { SetupHint } from "@/components/account/setup-hint";
import { DemoPanel } from "@/components/demo/demo-panel";
import { HowItWorks } from "@/components/layout/how-it-works";
import { SpaceCards } from "@/components/space/space-cards";
import { ButtonLink } from "@/components/ui/button";
import { needsSetup } from "@/lib/server/accounts/needs-setup";
import { hasRole } from "@/lib/server/accounts/user";
import { listSpaces } from "@/lib/server/spaces/list-spaces";
import { findCaller, requestDock } from "@/lib/server/web/page";

export default async function HomePage(): Promise<ReactNode> {
  const caller = await findCaller();
  const canUpload = caller !== null && hasRole(caller.user, "developer");
  const spaces = caller && (await listSpaces(caller, { pageSize: 6 }));
  return (
    <div className="space-y-12">
      <div className="max-w-3xl space-y-5 sm:pt-8">
        <h1 className="text-3xl leading-tight font-semibold tracking-tight text-balance sm:text-5xl">
          Keep the models that add something. Find the one that fits.
        </h1>
        <p className="text-lg text-muted">
          A team ends up with hundreds of tabular models for one job. The dock tells which are redundant, and
          which suits new data, while everyone&apos;s rows stay on their own machine.
        </p>
        {!caller && (await needsSetup(await requestDock())) ? (
          <SetupHint />
        ) : (
          <div className="flex flex-wrap gap-3">
            <ButtonLink variant="primary" href={caller ? "/find" : "/sign-in"}>
              {caller ? "Find a model" : "Sign in to begin"}
            </ButtonLink>
            {canUpload && <ButtonLink href="/upload">Upload a model</ButtonLink>}
          </div>
        )}
      </div>
      {caller && spaces && <DemoPanel caller={caller} empty={spaces.total === 0} />}
      {!spaces?.total && <HowItWorks />}
      {spaces && (
        <section className="space-y-4">
          <div className="flex items-baseline justify-between">
            <h2 className="text-xl font-semibold tracking-tight">Spaces</h2>
            {spaces.total > spaces.items.length && (
              <Link href="/spaces" className="link text-sm">
                See all {spaces.total}
              </Link>
            )}
          </div>
          <SpaceCards spaces={spaces.items} canUpload={canUpload} />
        </section>
      )}
      {spaces && spaces.total > 0 && <HowItWorks />}
    </div>
  );
}
