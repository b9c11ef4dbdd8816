import type { ReactNode } from "react";
import { NavLinks } from "@/components/layout/nav-links";
import { describeJob } from "@/components/space/job";
import { Badge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { PageHeader } from "@/components/ui/page-header";
import { LearnwareLink } from "@/components/decision/names";
import type { Overview } from "@/lib/server/learnwares/get-overview";
import { hasFile, isManageable, isValid } from "./choices";
import { DownloadLink } from "./download-link";
import { formatName } from "./format-name";
import { fullName, nameFrom, spaceTrail } from "./naming";
import { StandingNotice } from "./standing-notice";
import { StandingBadges } from "./state-badge";

const always = (): boolean => true;

const TABS = [
  { path: "", label: "Card", offered: ({ erased }: Overview) => !erased },
  { path: "/use", label: "Use", offered: hasFile },
  { path: "/data", label: "Data", offered: isValid },
  { path: "/tasks", label: "Tasks", offered: isValid },
  { path: "/covers", label: "Covers", offered: ({ state }: Overview) => state === "active" },
  { path: "/trials", label: "Trials", offered: isValid },
  { path: "/versions", label: "Versions", offered: always },
  { path: "/history", label: "History", offered: always },
  { path: "/manage", label: "Manage", offered: isManageable },
];

/** What every page of a learnware begins with. */
export function LearnwareHeader({ learnware }: { learnware: Overview }): ReactNode {
  const { id, space, format, owner, layout, newest, names, version } = learnware;
  return (
    <>
      <PageHeader
        trail={spaceTrail(space)}
        title={fullName(learnware)}
        description={
          <div className="space-y-2.5">
            <p>
              {describeJob(layout)}. By {owner.name}.{" "}
              {newest !== null && names[newest].version > version && (
                <>
                  The newest version is <LearnwareLink id={newest} nameOf={nameFrom(names)} />.
                </>
              )}
            </p>
            <div role="group" aria-label="Standing" className="flex flex-wrap gap-1.5">
              <StandingBadges learnware={learnware} />
              {format && <Badge>{formatName(format)}</Badge>}
            </div>
          </div>
        }
        actions={
          hasFile(learnware) && (
            <>
              <DownloadLink id={id} />
              <ButtonLink variant="primary" href={`/find?space=${space}&model=${id}`} prefetch={false}>
                Predict my table
              </ButtonLink>
            </>
          )
        }
      />
      <StandingNotice learnware={learnware} />
      <NavLinks
        label="Learnware"
        className="border-b"
        items={TABS.filter(({ offered }) => offered(learnware)).map(({ path, label }) => ({
          href: `/learnwares/${id}${path}`,
          label,
        }))}
      />
    </>
  );
}
