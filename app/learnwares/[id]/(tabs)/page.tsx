import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { AboutPanel } from "@/components/learnware/about-panel";
import { CardText } from "@/components/learnware/card-text";
import { Highlights } from "@/components/learnware/highlights";
import { SignaturePanel } from "@/components/learnware/signature-panel";
import { Chips } from "@/components/ui/chips";
import { Panel } from "@/components/ui/panel";
import { getLearnware } from "@/lib/server/learnwares/get-learnware";
import { type LearnwareProps, loadLearnware } from "../load-learnware";

export default async function CardPage(props: LearnwareProps): Promise<ReactNode> {
  const { caller, learnware } = await loadLearnware(props);
  if (learnware.erased) redirect(`/learnwares/${learnware.id}/history`);
  const detail = await getLearnware(caller, { id: learnware.id });
  return (
    <div className="grid items-start gap-6 lg:grid-cols-[minmax(0,1fr)_22rem]">
      <div className="min-w-0 space-y-6">
        <Panel title="Card">
          {detail.description ? (
            <CardText text={detail.description} />
          ) : (
            <p className="text-sm text-muted">Its owner wrote no description.</p>
          )}
          {detail.tags.length > 0 && <Chips items={detail.tags} />}
        </Panel>
        {learnware.state === "active" && <Highlights caller={caller} learnware={learnware} />}
        <SignaturePanel learnware={detail} />
      </div>
      <AboutPanel learnware={learnware} rows={detail.spec.rows} />
    </div>
  );
}
