import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { DecisionList } from "@/components/decision/decision-list";
import { LearnwareChips } from "@/components/decision/names";
import type { PageProps } from "@/components/layout/page-props";
import { CardText } from "@/components/learnware/card-text";
import { DownloadLink } from "@/components/learnware/download-link";
import { formatName } from "@/components/learnware/format-name";
import { decisionPath, fullName, nameFrom, spaceTrail } from "@/components/learnware/naming";
import { SignaturePanel } from "@/components/learnware/signature-panel";
import { StateBadge } from "@/components/learnware/state-badge";
import { UploadWatch } from "@/components/learnware/upload-watch";
import { describeJob } from "@/components/space/job";
import { Chips } from "@/components/ui/chips";
import { Facts } from "@/components/ui/facts";
import { formatBytes, formatMoment } from "@/components/ui/format";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { counted } from "@/lib/dock/filter/wording";
import { loadLearnware } from "./load-learnware";

export async function generateMetadata({ params }: PageProps<"id">): Promise<Metadata> {
  return { title: fullName(await loadLearnware((await params).id)) };
}

export default async function LearnwarePage({ params }: PageProps<"id">): Promise<ReactNode> {
  const learnware = await loadLearnware((await params).id);
  const { id, state, decisions, names, versions, spec } = learnware;
  const latest = decisions.at(-1);
  return (
    <>
      <PageHeader
        trail={spaceTrail(learnware.space)}
        title={fullName(learnware)}
        description={
          <>
            <StateBadge state={state} /> <span className="ml-1">{describeJob(learnware.layout)}.</span>
          </>
        }
        actions={state !== "queued" && state !== "failed" && <DownloadLink primary id={id} />}
      />
      {latest?.reason.kind === "covered" && (
        <Notice title="Searches do not offer this model">
          <p>
            <Link href={`/learnwares/${latest.reason.cover.other}`} className="link">
              {nameFrom(names)(latest.reason.cover.other)}
            </Link>{" "}
            {names[latest.reason.cover.other].state === "active"
              ? "does its work."
              : "took over its work, and was later replaced in turn."}{" "}
            <Link href={decisionPath(id, latest.event)} className="link">
              See why
            </Link>
          </p>
        </Notice>
      )}
      <div className="grid items-start gap-6 lg:grid-cols-[minmax(0,1fr)_20rem]">
        <div className="min-w-0 space-y-6">
          <Panel title="Card">
            {learnware.description ? (
              <CardText text={learnware.description} />
            ) : (
              <p className="text-sm text-muted">Its owner wrote no description.</p>
            )}
            {learnware.tags.length > 0 && <Chips items={learnware.tags} />}
          </Panel>
          <Panel title="History">
            {latest ? <DecisionList decisions={decisions} names={names} /> : <UploadWatch id={id} />}
          </Panel>
          <SignaturePanel learnware={learnware} />
        </div>
        <div className="min-w-0 space-y-6">
          <Panel title="About">
            <Facts
              facts={[
                ["Owner", learnware.owner.name],
                ["Uploaded", formatMoment(learnware.createdAt)],
                ["Format", formatName(learnware.format) ?? "Not read"],
                ["File", `${learnware.fileName}, ${formatBytes(learnware.bytes)}`],
                ["Licence", learnware.licence || "None given"],
                ["Trained on", `About ${counted(spec.rows, "row")}`],
              ]}
            />
          </Panel>
          {versions.length > 1 && (
            <Panel title="Versions">
              <LearnwareChips
                ids={versions.map((version) => version.id)}
                nameOf={nameFrom(Object.fromEntries(versions.map((version) => [version.id, version])))}
              />
            </Panel>
          )}
        </div>
      </div>
    </>
  );
}
