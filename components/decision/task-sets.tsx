import clsx from "clsx";
import type { ReactNode } from "react";
import { Term } from "@/components/ui/term";
import type { Comparison } from "@/lib/dock/filter/decision";
import { counted, formatCount } from "@/lib/dock/filter/wording";
import type { Explained } from "./context";
import { LearnwareChips } from "./names";
import { groupTasks } from "./task-groups";

const NAMES_SHOWN = 6;

/** The two task sets as bars that overlap by what they share. */
export function TaskSets({
  decision,
  comparison,
  nameOf,
}: Explained & { comparison: Comparison }): ReactNode {
  const { own, other, shared } = comparison.counts;
  const [ownName, otherName] = [nameOf(decision.learnware), nameOf(comparison.other)];
  const groups = groupTasks(decision, comparison);
  const percent = (count: number): string => `${(100 * count) / Math.max(1, own + other - shared)}%`;
  const bars = [
    { name: ownName, count: own, start: 0, colour: "bg-own" },
    { name: otherName, count: other, start: own - shared, colour: "bg-other" },
  ];
  const parts = [
    { title: `Only ${ownName}`, count: own - shared, rows: groups.ownOnly },
    { title: "Both", count: shared, rows: groups.shared },
    { title: `Only ${otherName}`, count: other - shared, rows: groups.otherOnly },
  ];
  return (
    <div className="space-y-4">
      <h3 className="text-sm font-semibold">
        <Term symbol="I_f">The tasks that each model handles</Term>
      </h3>
      <div className="space-y-2.5">
        {bars.map(({ name, count, start, colour }) => (
          <div key={colour} className="space-y-1 text-sm">
            <p>
              {name} <span className="text-muted">handles {counted(count, "task")}</span>
            </p>
            <div className="h-2.5 rounded-full bg-sunken">
              <div
                className={clsx("h-full rounded-full", colour)}
                style={{ width: percent(count), marginLeft: percent(start) }}
              />
            </div>
          </div>
        ))}
      </div>
      <dl className="grid gap-3 sm:grid-cols-3">
        {parts.map(({ title, count, rows }, at) => (
          <div key={at} className="min-w-0 rounded-lg border p-3">
            <dt className="truncate text-sm text-muted">{title}</dt>
            <dd className="space-y-2">
              <p className="text-xl font-semibold tabular-nums">{formatCount(count)}</p>
              {count > 0 && (
                <LearnwareChips
                  ids={rows.slice(0, NAMES_SHOWN).map(({ task }) => task)}
                  total={count}
                  nameOf={nameOf}
                />
              )}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
