import { scaleLinear } from "d3";
import type { ReactNode } from "react";
import { Term } from "@/components/ui/term";
import type { Comparison } from "@/lib/dock/filter/decision";
import { formatLoss } from "@/lib/dock/filter/wording";
import type { Explained } from "./context";
import { groupTasks } from "./task-groups";

const HEIGHT = 240;
/** The strip along the top, for losses that are off the scale or were not measured. */
const STRIP = 26;
/** The scale ends here, in units of ξ, so that one wild loss does not flatten the rest. */
const REACH = 4;
/** With more tasks than this, their names would not fit under the axis. */
const MAX_LABELS = 16;
/** With more than this, their names stand upright. */
const MAX_LEVEL_LABELS = 3;

function Mark({ own, y, size }: { own: boolean; y: number; size: number }): ReactNode {
  return own ? (
    <circle cy={y} r={size} className="fill-own" />
  ) : (
    <rect
      x={-size}
      y={-size}
      width={2 * size}
      height={2 * size}
      transform={`translate(0 ${y}) rotate(45)`}
      className="fill-none stroke-other"
      strokeWidth={size / 2.5}
    />
  );
}

/**
 * Both models' losses on each task, against ξ. Plain SVG placed by percentages, so that it fits
 * any width without a script.
 */
export function LossPlot({
  decision,
  comparison,
  nameOf,
}: Explained & { comparison: Comparison }): ReactNode {
  const { threshold, loss: lossName } = decision.rules!;
  const { ownOnly, shared, otherOnly } = groupTasks(decision, comparison);
  const rows = [...ownOnly, ...shared, ...otherOnly];
  const greatest = Math.max(...rows.flatMap(({ loss, otherLoss }) => [loss ?? 0, otherLoss ?? 0]));
  const top = Math.max(1.25 * threshold, Math.min(greatest, REACH * threshold || Infinity)) || 1;
  const scale = scaleLinear([0, top], [HEIGHT - 10, STRIP + 12]).nice(4);
  const y = (loss: number | null): number =>
    loss === null || loss > scale.domain()[1] ? STRIP / 2 : scale(loss);
  const told = (loss: number | null): string =>
    loss === null ? "above the limit" : formatLoss(loss, lossName);
  const names = [nameOf(decision.learnware), nameOf(comparison.other)];
  const size = rows.length > 80 ? 2.25 : rows.length > 30 ? 3.25 : 4.5;

  return (
    <figure className="space-y-3">
      <figcaption className="space-y-2">
        <h3 className="text-sm font-semibold">Loss on each task</h3>
        <ul className="flex flex-wrap gap-x-5 gap-y-1 text-sm text-muted">
          {names.map((name, at) => (
            <li key={at} className="flex items-center gap-1.5">
              <svg viewBox="-8 -8 16 16" className="size-4 shrink-0" aria-hidden>
                <Mark own={at === 0} y={0} size={4.5} />
              </svg>
              {name}
            </li>
          ))}
          <li className="flex items-center gap-1.5">
            <span className="w-5 border-t-2 border-dashed border-good" />
            <span>
              <Term symbol="ξ">The limit</Term> = {formatLoss(threshold, lossName)}
            </span>
          </li>
        </ul>
      </figcaption>
      <div className="pl-12 text-xs">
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
            className="fill-good-soft opacity-60"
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
          {rows.map(({ task, loss, otherLoss }, at) => (
            <g key={task} className="group">
              <title>{`Task of ${nameOf(task)}\n${names[0]}: ${told(loss)}\n${names[1]}: ${told(otherLoss)}`}</title>
              <rect
                x={`${(100 * at) / rows.length}%`}
                width={`${100 / rows.length}%`}
                height={HEIGHT}
                className="fill-ink opacity-0 group-hover:opacity-5"
              />
              <svg x={`${(100 * (at + 0.5)) / rows.length}%`} className="overflow-visible">
                <line y1={y(loss)} y2={y(otherLoss)} className="stroke-edge opacity-40" />
                <Mark own y={y(loss)} size={size} />
                <Mark own={false} y={y(otherLoss)} size={size} />
              </svg>
            </g>
          ))}
        </svg>
        {rows.length <= MAX_LABELS && (
          <div aria-hidden className="mt-1 grid auto-cols-fr grid-flow-col text-center text-muted">
            {rows.map(({ task }) => (
              <span
                key={task}
                className={
                  rows.length > MAX_LEVEL_LABELS
                    ? "max-h-28 rotate-180 self-start justify-self-center truncate [writing-mode:vertical-rl]"
                    : "truncate"
                }
              >
                {nameOf(task)}
              </span>
            ))}
          </div>
        )}
      </div>
      <p className="text-xs leading-relaxed text-muted">
        Each column is a task, named by the learnware that brought it. A model handles a task when its mark is
        in the green band. Marks in the top strip are off the scale, or above the limit and not measured
        further.
      </p>
    </figure>
  );
}
