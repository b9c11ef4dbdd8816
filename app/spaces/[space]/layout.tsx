import type { Metadata } from "next";
import type { ReactNode } from "react";
import { NavLinks } from "@/components/layout/nav-links";
import type { PageProps } from "@/components/layout/page-props";
import { spaceTrail } from "@/components/learnware/naming";
import { describeJob } from "@/components/space/job";
import { FollowSpace } from "@/components/space/follow-space";
import { SpaceBadges } from "@/components/space/space-badges";
import { ButtonLink } from "@/components/ui/button";
import { PageHeader } from "@/components/ui/page-header";
import { hasRole } from "@/lib/server/accounts/user";
import { countWaiting } from "@/lib/server/review/count-waiting";
import { loadSpace } from "./load-space";

type Props = Pick<PageProps<"space">, "params">;

const TABS = [
  { path: "", label: "Learnwares" },
  { path: "/overview", label: "Overview" },
  { path: "/decisions", label: "Decisions" },
  { path: "/review", label: "Review" },
  { path: "/tree", label: "Tree" },
  { path: "/coverage", label: "Coverage" },
  { path: "/lineage", label: "Lineage" },
  { path: "/what-if", label: "What if" },
  { path: "/settings", label: "Settings" },
];

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: (await params).space };
}

export default async function SpaceLayout({
  params,
  children,
}: Props & { children: ReactNode }): Promise<ReactNode> {
  const { caller, space } = await loadSpace(params);
  const cases = hasRole(caller.user, "admin") && (await countWaiting(caller, { space: space.name }));
  return (
    <>
      <PageHeader
        trail={spaceTrail(null)}
        title={
          <>
            {space.name} <SpaceBadges space={space} />
          </>
        }
        description={space.description || `${describeJob(space.layout)}.`}
        actions={
          <>
            {hasRole(caller.user, "developer") && (
              <ButtonLink href={`/upload?space=${space.name}`} prefetch={false}>
                Upload here
              </ButtonLink>
            )}
            <ButtonLink variant="primary" href={`/find?space=${space.name}`} prefetch={false}>
              Find a model
            </ButtonLink>
          </>
        }
      />
      {cases && (
        <NavLinks
          label="Space"
          className="border-b"
          items={TABS.map(({ path, label }) => ({
            href: `/spaces/${space.name}${path}`,
            label,
            waiting: path === "/review" ? cases.held + cases.appeals : 0,
          }))}
        />
      )}
      {children}
      {!caller.user.visitor && (
        <FollowSpace name={space.name} number={space.number} waiting={space.waiting} />
      )}
    </>
  );
}
