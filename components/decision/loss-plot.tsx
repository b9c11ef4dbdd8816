"use client";

import { scaleLinear } from "d3-scale";
import { type ReactNode, useState } from "react";
import { Term } from "@/components/ui/term";
import { formatLoss } from "@/lib/dock/filter/wording";
import type { LossName } from "@/lib/dock/space/settings";
import { LossMark, LossReadout, type PlottedTask } from "./loss-readout";

const HEIGHT = 220;
/** The strip along the top, for losses that are off the scale or were not measured. */
const STRIP = 26;
/** The scale ends here, in units of ξ, so that one wild loss does not flatten the rest. */
const REACH = 4;
/** With more tasks, their names would not fit under the axis. */
const MAX_LABELS = 6;

interface Props {
  tasks: PlottedTask[];
  /** Of the decision's learnware, and of the other. */
  names: [string, string];
  threshold: number;
  loss: LossName;
  /** The task that is read out at first. */
  start: number;
}

/** Both models' losses on each task, against ξ. It is placed by percentages, so it fits any width as it is served. */
export function LossPlot({ tasks, names, threshold, loss: lossName, start }: Props): ReactNode {
  const [chosen, choose] = useState(start);
  const greatest = Math.max(
    ...tasks.flatMap(({ loss, otherLoss, gap }) => [loss ?? 0, otherLoss ?? 0, gap ?? 0]),
  );
  const top = Math.max(1.25 * threshold, Math.min(greatest, REACH * threshold || Infinity)) || 1;
  const scale = scaleLinear([0, top], [HEIGHT - 10, STRIP + 12]).nice(4);
  const y = (loss: number | null): number =>
    loss === null || loss > scale.domain()[1] ? STRIP / 2 : scale(loss);
  const size = tasks.length > 80 ? 2.25 : tasks.length > 30 ? 3.25 : 4.5;
  const across = (at: number): string => `${(100 * at) / tasks.length}%`;

  return (
    <figure className="space-y-3">
      <figcaption className="space-y-1">
        <h3 className="text-sm font-semibold">Loss on each task</h3>
        <p className="text-sm text-muted">
          Each column is a task. A model handles it when its mark is in the green band, under{" "}
          <Term symbol="ξ">the limit</Term> of {formatLoss(threshold, lossName)}.
        </p>
      </figcaption>
      <div className="relative ml-12 rounded text-xs has-focus-visible:outline-2 has-focus-visible:outline-offset-4 has-focus-visible:outline-accent">
        <svg
          role="img"
          aria-label={`Losses of ${names.join(" and ")} on each task, against the limit`}
          height={HEIGHT}
          className="w-full overflow-visible"
        >
          <rect width="100%" height={STRIP} rx={4} className="fill-sunken" />
          <rect
            width="100%"
            y={scale(threshold)}
            height={scale(0) - scale(threshold)}
            className="fill-good-soft opacity-70"
          />
          <g textAnchor="end" className="fill-muted">
            <text x={-8} y={STRIP / 2} dy="0.35em">
              higher
            </text>
            {scale.ticks(4).map((tick) => (
              <g key={tick} transform={`translate(0 ${scale(tick)})`}>
                <line x2="100%" className="stroke-line" />
                <text x={-8} dy="0.35em">
                  {formatLoss(tick, lossName)}
                </text>
              </g>
            ))}
          </g>
          <line
            x2="100%"
            y1={scale(threshold)}
            y2={scale(threshold)}
            strokeDasharray="6 4"
            strokeWidth={1.5}
            className="stroke-good"
          />
          {tasks.map(({ task, loss, otherLoss, gap }, at) => (
            <g key={task} onPointerEnter={() => choose(at)}>
              <rect
                x={across(at)}
                width={across(1)}
                height={HEIGHT}
                className="fill-ink"
                opacity={at === chosen ? 0.045 : 0}
              />
              <svg x={across(at + 0.5)} className="overflow-visible">
                <line y1={y(loss)} y2={y(otherLoss)} className="stroke-edge opacity-40" />
                {gap !== null && <LossMark of="gap" y={y(gap)} size={size} />}
                <LossMark of="loss" y={y(loss)} size={size} />
                <LossMark of="otherLoss" y={y(otherLoss)} size={size} />
              </svg>
            </g>
          ))}
        </svg>
        {tasks.length <= MAX_LABELS && (
          <div aria-hidden className="grid auto-cols-fr grid-flow-col gap-1 text-center text-muted">
            {tasks.map(({ task, name }) => (
              <span key={task} className="truncate">
                {name}
              </span>
            ))}
          </div>
        )}
        <input
          type="range"
          className="sr-only"
          aria-label="Task to read out"
          aria-valuetext={tasks[chosen].name}
          max={tasks.length - 1}
          value={chosen}
          onChange={({ target }) => choose(target.valueAsNumber)}
        />
      </div>
      <LossReadout task={tasks[chosen]} names={names} threshold={threshold} loss={lossName} />
    </figure>
  );
}
