import Link from "next/link";
import type { ReactNode } from "react";
import { LearnwareLink } from "@/components/decision/names";
import { formatMoment } from "@/components/ui/format";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { sentence } from "@/lib/dock/filter/sentence";
import type { Overview } from "@/lib/server/learnwares/get-overview";
import { decisionPath, nameFrom } from "./naming";
import { UploadWatch } from "./upload-watch";

/** Where an old link leads today. */
function Successor({ learnware: { state, standIn, names } }: { learnware: Overview }): ReactNode {
  if (state === "held") return "It waits for an admin, and searches do not offer it.";
  if (state === "failed") return "It never joined the space.";
  if (state === "active") return "It is on probation: searches offer it while other accounts try it.";
  if (standIn === null) return "Searches do not offer it, and no active model stands in for it.";
  return (
    <>
      Searches do not offer it. <LearnwareLink id={standIn} nameOf={nameFrom(names)} /> does its work today.
    </>
  );
}

/** Heads the pages of a learnware that is anything but plainly active. */
export function StandingNotice({ learnware }: { learnware: Overview }): ReactNode {
  const { id, state, probation, decision, names, purgedAt, erased } = learnware;
  if (!decision) {
    return (
      <Panel
        title="Not decided yet"
        description="You can leave this page: the upload keeps its place in the queue."
      >
        <UploadWatch id={id} />
      </Panel>
    );
  }
  if (state === "active" && !probation) return null;
  return (
    <Notice
      tone={state === "held" || state === "failed" ? "warn" : "info"}
      title={<Successor learnware={learnware} />}
    >
      {!erased && (
        <p>
          {sentence(decision, nameFrom(names))}{" "}
          <Link href={decisionPath(id, decision.event)} prefetch={false} className="link whitespace-nowrap">
            See why
          </Link>
        </p>
      )}
      {purgedAt && (
        <p>
          {erased
            ? `Its owner erased it on ${formatMoment(purgedAt)}. Its file, spec, card and trial are gone for good.`
            : `Its file was purged on ${formatMoment(purgedAt)}, so it cannot be downloaded.`}
        </p>
      )}
    </Notice>
  );
}
