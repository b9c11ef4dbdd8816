import Link from "next/link";
import { type ReactNode, useMemo } from "react";
import { nameFrom } from "@/components/learnware/naming";
import { Term } from "@/components/ui/term";
import { counted, formatAgainst, formatCount } from "@/lib/dock/filter/wording";
import type { Epoch } from "@/lib/dock/space/settings";
import type { Coverage } from "@/lib/server/spaces/get-coverage";
import type { LegendItem } from "./look";

export type Cell = [row: number, column: number];
export type Limit = Pick<Epoch, "loss" | "threshold">;

const COLOURS = [100, 66, 38]
  .map((share) => `color-mix(in oklab, var(--color-own) ${share}%, var(--color-surface))`)
  .concat("var(--color-sunken)");

const legend = (labels: ReactNode[]): LegendItem[] =>
  labels.map((label, at) => ({ label, colour: COLOURS[at], mark: "square" }));

export const SHADES = {
  task: legend([
    <Term key="limit" symbol="ξ">
      Loss within a third of the limit
    </Term>,
    "Within two thirds",
    "Within the limit",
    "Not handled",
  ]),
  group: legend(["Handles the whole group", "Half or more", "Some", "None"]),
};

/** One path for each colour, so that thousands of cells are four elements. */
function pathsOf({ items, columns }: Coverage, threshold: number): string[] {
  const grouped = columns.some(({ size }) => size > 1);
  const paths = COLOURS.map(() => "");
  items.forEach(({ handled, losses }, row) =>
    columns.forEach(({ size }, column) => {
      const share = handled[column] / size;
      const ofGroup = share === 1 ? 0 : share >= 0.5 ? 1 : 2;
      const ofTask = Math.min(2, Math.floor((3 * losses[column]!) / threshold) || 0);
      paths[share === 0 ? 3 : grouped ? ofGroup : ofTask] += `M${column} ${row}h1v1h-1z`;
    }),
  );
  return paths;
}

interface Props {
  map: Coverage;
  threshold: number;
  marked: (Cell | undefined)[];
}

export function HeatCells({ map, threshold, marked }: Props): ReactNode {
  const paths = useMemo(() => pathsOf(map, threshold), [map, threshold]);
  return (
    <svg
      aria-hidden
      viewBox={`0 0 ${map.columns.length} ${map.items.length}`}
      preserveAspectRatio="none"
      style={{ height: `${1.25 * map.items.length}rem` }}
      className="w-full overflow-visible *:[vector-effect:non-scaling-stroke]"
    >
      {paths.map((path, shade) => (
        <path key={shade} d={path} style={{ fill: COLOURS[shade] }} className="sm:stroke-surface" />
      ))}
      {marked.map(
        (cell, at) =>
          cell && (
            <rect
              key={at}
              x={cell[1]}
              y={cell[0]}
              width={1}
              height={1}
              className="fill-none stroke-ink stroke-2"
            />
          ),
      )}
    </svg>
  );
}

export function CellReading({
  map,
  cell: [row, at],
  loss,
  threshold,
}: Limit & { map: Coverage; cell: Cell }): ReactNode {
  const { id, handled, losses, tasks, alone } = map.items[row];
  const { task, size, handled: byAny } = map.columns[at];
  const link = (id: number): ReactNode => (
    <Link href={`/learnwares/${id}`} prefetch={false} className="link">
      {nameFrom(map.names)(id)}
    </Link>
  );
  const [amount, limit] = formatAgainst(losses[at] ?? 0, threshold, loss);
  return (
    <>
      {link(id)}{" "}
      {size > 1 ? (
        <>
          handles {formatCount(handled[at])} of the {formatCount(size)} tasks around that of {link(task)}.
        </>
      ) : (
        <>
          {handled[at] ? "handles" : "does not handle"} the task of {link(task)}
          {losses[at] !== null && `: its loss is ${amount}, and the limit is ${limit}`}.
        </>
      )}{" "}
      <span className="text-muted">
        In all it handles {counted(tasks, "task")}, and is the only model for {formatCount(alone)}.
        {byAny < size &&
          ` No model is within the limit on ${size > 1 ? `${formatCount(size - byAny)} in this group` : "this one"}.`}
      </span>
    </>
  );
}
