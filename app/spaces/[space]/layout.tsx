import type { Metadata } from "next";
import type { ReactNode } from "react";
import { NavLinks } from "@/components/layout/nav-links";
import type { PageProps } from "@/components/layout/page-props";
import { spaceTrail } from "@/components/learnware/naming";
import { describeJob } from "@/components/space/job";
import { LiveRefresh } from "@/components/space/live-refresh";
import { ButtonLink } from "@/components/ui/button";
import { PageHeader } from "@/components/ui/page-header";
import { hasRole } from "@/lib/server/accounts/user";
import { loadSpace } from "./load-space";

type Props = Pick<PageProps<"space">, "params">;

const TABS = [
  { path: "", label: "Learnwares" },
  { path: "/decisions", label: "Decisions" },
  { path: "/size", label: "Size" },
  { path: "/tree", label: "Tree" },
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
  return (
    <>
      <PageHeader
        trail={spaceTrail(null)}
        title={space.name}
        description={`${describeJob(space.layout)}. ${space.description}`}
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
      {hasRole(caller.user, "admin") && (
        <NavLinks
          label="Space"
          className="border-b"
          items={TABS.map(({ path, label }) => ({ href: `/spaces/${space.name}${path}`, label }))}
        />
      )}
      {children}
      {(space.counts.queued > 0 || space.settingsPending) && <LiveRefresh />}
    </>
  );
}
