import type { ReactNode } from "react";
import { LearnwareLink } from "@/components/decision/names";
import { formatScore, SCORE_NAMES } from "@/components/trial/score-bars";
import { DataTable } from "@/components/ui/data-table";
import { Stats } from "@/components/ui/facts";
import { formatDay } from "@/components/ui/format";
import { Pagination } from "@/components/ui/pagination";
import { Panel } from "@/components/ui/panel";
import { counted, formatCount } from "@/lib/dock/filter/wording";
import type { TaskKind } from "@/lib/dock/space/layout";
import type { TrialRecord } from "@/lib/server/learnwares/list-trials";
import { nameFrom } from "./naming";

export function TrialRecordView({
  id,
  task,
  record,
}: {
  id: number;
  task: TaskKind;
  record: TrialRecord;
}): ReactNode {
  const { items, total, accounts, triedEnough, wins, medianPlace } = record;
  const nameOf = nameFrom(record.names);
  return (
    <>
      <Stats
        facts={[
          [
            "Trials",
            formatCount(total),
            triedEnough ? "Enough to judge it by" : "Too few by others to judge it by",
          ],
          ["Independent accounts", formatCount(accounts), "Its owner counts only if trusted"],
          ["Came first", counted(wins, "time"), "Where other models took part"],
          [
            "Usual place",
            medianPlace === null ? "None yet" : formatCount(Math.round(medianPlace)),
            "The median",
          ],
        ]}
      />
      <Panel
        title="Its trials"
        description={`${SCORE_NAMES[task]} on somebody's labelled rows, measured on their machine. Lower is better. Scores compare only within one trial, since the rows differ.`}
      >
        <DataTable
          label="Trials"
          head={["On the rows of", "Its score", "Place", "Best score", "A constant's", "Dated", "Rows"]}
        >
          {items.map(({ event, date, source, rows, score, place, entrants, best, constant }) => (
            <tr key={event} className="whitespace-nowrap">
              <td>
                {source === null ? (
                  "A user"
                ) : source === id ? (
                  "Its own upload"
                ) : (
                  <LearnwareLink id={source} nameOf={nameOf} />
                )}
              </td>
              <td className="font-semibold">{formatScore(score)}</td>
              <td>
                {place} of {entrants}
              </td>
              <td>
                <span className="inline-block min-w-14">{formatScore(best.score)}</span>{" "}
                {place > 1 && <LearnwareLink id={best.learnware} nameOf={nameOf} />}
              </td>
              <td className="text-muted">{formatScore(constant)}</td>
              <td className="text-muted">{formatDay(date)}</td>
              <td className="text-muted">{formatCount(rows)}+</td>
            </tr>
          ))}
        </DataTable>
        <Pagination of={record} />
      </Panel>
    </>
  );
}
