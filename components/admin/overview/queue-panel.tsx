import type { ReactNode } from "react";
import { DataTable } from "@/components/ui/data-table";
import { Facts } from "@/components/ui/facts";
import { formatDuration, formatMoment } from "@/components/ui/format";
import { Panel } from "@/components/ui/panel";
import { counted } from "@/lib/dock/filter/wording";
import type { Overview } from "@/lib/server/spaces/get-space-overview";

const FIGURES = { median: "Half within", p95: "95% within", longest: "Longest" } as const;

export function QueuePanel({ overview: { queue, timings, epochMs } }: { overview: Overview }): ReactNode {
  const facts: [string, string][] = [
    ["In the queue", queue.waiting ? counted(queue.waiting, "event") : "Nothing"],
  ];
  if (queue.since) facts.push(["Waiting since", formatMoment(queue.since)]);
  if (epochMs !== null) facts.push(["Latest refit took", formatDuration(epochMs)]);
  return (
    <Panel
      title="Queue and timings"
      description={
        timings
          ? `Times are for the latest ${counted(timings.uploads, "upload")}.`
          : "Times appear once an upload is decided."
      }
    >
      <Facts facts={facts} />
      {timings && (
        <DataTable label="Times of an upload" head={["Time", "Waiting", "Deciding"]}>
          {(Object.keys(FIGURES) as (keyof typeof FIGURES)[]).map((figure) => (
            <tr key={figure}>
              <th scope="row" className="font-normal text-muted">
                {FIGURES[figure]}
              </th>
              <td>{formatDuration(timings.wait[figure])}</td>
              <td>{formatDuration(timings.work[figure])}</td>
            </tr>
          ))}
        </DataTable>
      )}
    </Panel>
  );
}
