import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { Explanation } from "@/components/decision/explanation";
import type { PageProps } from "@/components/layout/page-props";
import { fullName, nameFrom, spaceTrail } from "@/components/learnware/naming";
import { StateBadge } from "@/components/learnware/state-badge";
import { UploadWatch } from "@/components/learnware/upload-watch";
import { ButtonLink } from "@/components/ui/button";
import { formatMoment } from "@/components/ui/format";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { loadLearnware } from "../load-learnware";

export async function generateMetadata({ params }: PageProps<"id">): Promise<Metadata> {
  return { title: `Decision on ${fullName(await loadLearnware((await params).id))}` };
}

export default async function DecisionPage({ params, searchParams }: PageProps<"id">): Promise<ReactNode> {
  const learnware = await loadLearnware((await params).id);
  const { id, space, decisions, names, state } = learnware;
  const { event } = await searchParams;
  const decision =
    event === undefined
      ? decisions.at(0)
      : (decisions.find((made) => String(made.event) === event) ?? notFound());
  return (
    <>
      <PageHeader
        trail={[...spaceTrail(space), { href: `/learnwares/${id}`, label: fullName(learnware) }]}
        title={`Decision on ${fullName(learnware)}`}
        description={
          decision && (
            <>
              Made on {formatMoment(decision.createdAt)}. Its state today: <StateBadge state={state} />
            </>
          )
        }
        actions={<ButtonLink href={`/learnwares/${id}`}>Open its page</ButtonLink>}
      />
      {decision ? (
        <Explanation decision={decision} nameOf={nameFrom(names)} />
      ) : (
        <Panel
          title="Not decided yet"
          description="You can leave this page: the upload keeps its place in the queue."
        >
          <UploadWatch id={id} />
        </Panel>
      )}
    </>
  );
}
