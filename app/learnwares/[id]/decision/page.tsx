import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Explanation } from "@/components/decision/explanation";
import { NextSteps } from "@/components/decision/next-steps";
import { fullName, nameFrom, spaceTrail } from "@/components/learnware/naming";
import { StandingNotice } from "@/components/learnware/standing-notice";
import { StandingBadges } from "@/components/learnware/state-badge";
import { ButtonLink } from "@/components/ui/button";
import { formatMoment } from "@/components/ui/format";
import { PageHeader } from "@/components/ui/page-header";
import { getDecision } from "@/lib/server/learnwares/get-decision";
import { orNotFound } from "@/lib/server/web/page";
import { type LearnwareProps, loadLearnware } from "../load-learnware";

export async function generateMetadata(props: LearnwareProps): Promise<Metadata> {
  return { title: `Decision on ${fullName((await loadLearnware(props)).learnware)}` };
}

export default async function DecisionPage(props: LearnwareProps): Promise<ReactNode> {
  const { caller, learnware } = await loadLearnware(props);
  const { id, space } = learnware;
  const { event } = await props.searchParams;
  // One that was decided a moment after it was read is still shown as queued, and the page then reads itself again.
  const found =
    learnware.decision &&
    (await orNotFound(getDecision(caller, { id, event: event === undefined ? undefined : Number(event) })));
  return (
    <>
      <PageHeader
        trail={[...spaceTrail(space), { href: `/learnwares/${id}`, label: fullName(learnware) }]}
        title={`Decision on ${fullName(learnware)}`}
        description={
          found && (
            <div className="flex flex-wrap items-center gap-1.5">
              <span>Made on {formatMoment(found.decision.createdAt)}.</span>
              <span className="flex flex-wrap items-center gap-2">
                Today: <StandingBadges learnware={learnware} />
              </span>
            </div>
          )
        }
        actions={<ButtonLink href={`/learnwares/${id}`}>Open its page</ButtonLink>}
      />
      {found ? (
        <Explanation decision={found.decision} nameOf={nameFrom(found.names)} actor={found.actor}>
          <NextSteps learnware={learnware} decision={found.decision} />
        </Explanation>
      ) : (
        <StandingNotice learnware={learnware} />
      )}
    </>
  );
}
