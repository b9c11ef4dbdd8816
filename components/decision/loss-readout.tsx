import clsx from "clsx";
import type { ReactNode } from "react";
import { formatAgainst } from "@/lib/dock/filter/wording";
import type { LossName } from "@/lib/dock/space/settings";
import { LearnwareAnchor } from "./learnware-anchor";
import type { TaskRow } from "./task-groups";

export type PlottedTask = TaskRow & { name: string };

const FIGURES = ["loss", "otherLoss", "gap"] as const;
type Figure = (typeof FIGURES)[number];

/** Told apart by shape as well as by colour. */
export function LossMark({ of, y, size }: { of: Figure; y: number; size: number }): ReactNode {
  if (of === "loss") return <circle cy={y} r={size} className="fill-own" />;
  if (of === "gap")
    return <line x1={-1.8 * size} x2={1.8 * size} y1={y} y2={y} strokeWidth={1.5} className="stroke-ink" />;
  const reach = 1.4 * size;
  return (
    <path
      d={`M0 ${y - reach}l${reach} ${reach}l${-reach} ${reach}l${-reach} ${-reach}z`}
      strokeWidth={size / 2.5}
      className="fill-none stroke-other"
    />
  );
}

interface Rules {
  threshold: number;
  loss: LossName;
}

/** A loss that was not measured is above ξ. A gap that was not measured did not matter. */
export function LossFigure({ task, of, threshold, loss }: Rules & { task: TaskRow; of: Figure }): ReactNode {
  const value = task[of];
  if (value === null)
    return <span className="text-muted">{of === "gap" ? "not needed" : "above the limit"}</span>;
  return (
    <span className={clsx(value > threshold && "text-bad")}>{formatAgainst(value, threshold, loss)[0]}</span>
  );
}

/** The loss plot's legend, with one task's figures. */
export function LossReadout({
  task,
  names,
  ...rules
}: Rules & { task: PlottedTask; names: string[] }): ReactNode {
  const labels = [...names, "Between the two"];
  return (
    <div role="status" aria-label="Losses on one task" className="space-y-2 rounded-lg bg-sunken p-3 text-sm">
      <p className="flex flex-wrap justify-between gap-x-4">
        <span>
          On the task of <LearnwareAnchor id={task.task}>{task.name}</LearnwareAnchor>
        </span>
        <span aria-hidden className="text-muted">
          Point at a column to read it
        </span>
      </p>
      <dl className="grid gap-x-4 gap-y-1 sm:grid-cols-3">
        {FIGURES.map((of, at) => (
          <div key={of} className="flex min-w-0 justify-between gap-x-3 sm:flex-col">
            <dt className="flex min-w-0 items-center gap-1.5 text-muted">
              <svg viewBox="-8 -8 16 16" className="size-4 shrink-0" aria-hidden>
                <LossMark of={of} y={0} size={4.5} />
              </svg>
              <span className="truncate">{labels[at]}</span>
            </dt>
            <dd className="shrink-0 font-semibold tabular-nums sm:pl-5.5">
              <LossFigure task={task} of={of} {...rules} />
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
