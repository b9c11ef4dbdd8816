import type { ReactNode } from "react";
import { nameFrom } from "@/components/learnware/naming";
import { Notice } from "@/components/ui/notice";
import { WorkStatus } from "@/components/worker/work-status";
import { counted, formatCount } from "@/lib/dock/filter/wording";
import type { TaskKind } from "@/lib/dock/space/layout";
import { SCORE_NAMES, ScoreBars, type ScoreRow } from "./score-bars";
import type { TrialState } from "./use-trial";

/** All that a trial would send, or how its scoring is going. */
export function TrialNumbers({ trial: { work }, task }: { trial: TrialState; task: TaskKind }): ReactNode {
  if (!work.value)
    return <WorkStatus work={work} label="Scoring models on your machine" failure="No trial could be run" />;
  const { report, panel, panelsLeft } = work.value;
  const nameOf = nameFrom(Object.fromEntries(panel.map((learnware) => [learnware.id, learnware])));
  const rows: ScoreRow[] = [
    { name: "A constant answer", score: report.constant, kind: "baseline" },
    ...report.scores.map(({ learnware, score }): ScoreRow => {
      return { name: nameOf(learnware), score, kind: "other" };
    }),
  ];
  if (report.own !== null) rows.unshift({ name: "Your model", score: report.own, kind: "own" });
  const leftOut = panel.length - report.scores.length;
  return (
    <>
      <ScoreBars label="Scores on your rows" measure={SCORE_NAMES[task]} rows={rows} />
      <p className="text-sm text-muted">
        Lower is better. Only these rounded numbers are sent, with the count of rows rounded down to{" "}
        {formatCount(report.rows)}. Each number tells a little about the labels, so these rows may answer{" "}
        {counted(panelsLeft, "more panel")} after this one.
      </p>
      {leftOut > 0 && (
        <Notice tone="neutral">
          {counted(leftOut, "model")} of the panel could not run on these rows, and got no score.
        </Notice>
      )}
    </>
  );
}
