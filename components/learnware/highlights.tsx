import Link from "next/link";
import type { ReactNode } from "react";
import { Panel } from "@/components/ui/panel";
import { sentence } from "@/lib/dock/filter/sentence";
import { counted, formatCount } from "@/lib/dock/filter/wording";
import type { Overview } from "@/lib/server/learnwares/get-overview";
import { listCovered } from "@/lib/server/learnwares/list-covered";
import { listTasks } from "@/lib/server/learnwares/list-tasks";
import { listTrials } from "@/lib/server/learnwares/list-trials";
import type { Caller } from "@/lib/server/operation";
import { decisionPath, nameFrom } from "./naming";

/** Why an active model is in its space, with a figure from each of the tabs that say more. */
export async function Highlights({
  caller,
  learnware,
}: {
  caller: Caller;
  learnware: Overview;
}): Promise<ReactNode> {
  const { id, decision, names } = learnware;
  const input = { id, pageSize: 1 };
  const [tasks, covered, trials] = await Promise.all([
    listTasks(caller, input),
    listCovered(caller, input),
    listTrials(caller, input),
  ]);
  if (!tasks || !decision) return null;
  const figures = [
    [
      "tasks",
      "Handles",
      counted(tasks.total, "task"),
      tasks.alone === 0 ? "Others handle them too" : `The only model for ${formatCount(tasks.alone)}`,
    ],
    ["covers", "Stands in for", counted(covered.total, "model"), "Turned away or retired"],
    ["trials", "Scored in", counted(trials.total, "trial"), `First in ${formatCount(trials.wins)}`],
  ];
  return (
    <Panel title="Why it is here">
      {/* On probation, the notice above has said this. */}
      {!learnware.probation && (
        <p className="text-sm">
          {sentence(decision, nameFrom(names))}{" "}
          <Link href={decisionPath(id, decision.event)} prefetch={false} className="link whitespace-nowrap">
            See why
          </Link>
        </p>
      )}
      <div className="grid gap-3 sm:grid-cols-3">
        {figures.map(([tab, label, value, note]) => (
          <Link
            key={tab}
            href={`/learnwares/${id}/${tab}`}
            prefetch={false}
            className="rounded-lg border p-3 text-sm text-muted hover:border-accent"
          >
            {label} <span className="block text-xl font-semibold tracking-tight text-ink">{value}</span>{" "}
            <span className="text-xs">{note}</span>
          </Link>
        ))}
      </div>
    </Panel>
  );
}
