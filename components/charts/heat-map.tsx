"use client";

import clsx from "clsx";
import { ZoomIn } from "lucide-react";
import { type MouseEvent, type ReactNode, useState } from "react";
import { nameFrom } from "@/components/learnware/naming";
import { ButtonLink } from "@/components/ui/button";
import { type Query, withQuery } from "@/components/ui/query";
import { useViewState, wholeIn } from "@/components/ui/use-view-state";
import { formatCount } from "@/lib/dock/filter/wording";
import type { Coverage } from "@/lib/server/spaces/get-coverage";
import { type Cell, CellReading, HeatCells, type Limit, SHADES } from "./heat-cells";
import { Legend } from "./look";

const STEPS: Record<string, Cell> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const within = (at: number, length: number): number => Math.max(0, Math.min(length - 1, Math.floor(at)));

/** Models by tasks. The pointer reads any cell, and a click or the arrow keys choose one. */
export function HeatMap({ map, query, ...limit }: Limit & { map: Coverage; query: Query }): ReactNode {
  const { items: rows, columns, names } = map;
  const [params, setView] = useViewState();
  const [pointed, setPointed] = useState<Cell>();
  const marked: Cell = [
    rows.findIndex(({ id }) => id === wholeIn(params, "model")),
    columns.findIndex(({ task }) => task === wholeIn(params, "task")),
  ];
  const chosen = marked.includes(-1) ? undefined : marked;
  const cell = pointed && rows[pointed[0]] && columns[pointed[1]] ? pointed : chosen;

  function choose([row, column]: Cell): void {
    setPointed(undefined);
    setView({ model: rows[within(row, rows.length)].id, task: columns[within(column, columns.length)].task });
  }
  function under({ clientX, clientY, currentTarget }: MouseEvent): Cell {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return [
      within(((clientY - top) / height) * rows.length, rows.length),
      within(((clientX - left) / width) * columns.length, columns.length),
    ];
  }
  const grouped = columns.some(({ size }) => size > 1);
  const column = cell && columns[cell[1]];
  const count = Math.max(column?.size ?? 0, columns.length);

  return (
    <div className="space-y-3">
      <Legend items={SHADES[grouped ? "group" : "task"]} />
      <div className="sticky top-0 z-10 flex min-h-14 justify-between gap-x-3 gap-y-2 rounded-lg bg-sunken px-3 py-2 text-sm max-sm:flex-col sm:items-center">
        <p role="status" aria-label="Cell" className="min-w-0">
          {cell ? (
            <CellReading map={map} cell={cell} {...limit} />
          ) : (
            <span className="text-muted">
              Point at a cell to read it, and click to keep it.
              {grouped && " Here a column is a group of similar tasks."}
            </span>
          )}
        </p>
        {column && column.size > 1 && (
          <ButtonLink
            small
            scroll={false}
            prefetch={false}
            href={withQuery({
              ...query,
              count,
              start: Math.max(0, column.start - ((count - column.size) >> 1)),
            })}
          >
            <ZoomIn /> Zoom in
          </ButtonLink>
        )}
      </div>
      <div className="grid grid-cols-[fit-content(32%)_minmax(0,1fr)_auto] gap-x-2 text-xs leading-5">
        <span className="text-muted">Model</span>
        <span className="text-muted">
          Tasks{columns.length > 20 && <span className="sm:hidden">: swipe for more</span>}
        </span>
        <span className="text-right text-muted">Handles</span>
        <ol aria-label="Models" className="min-w-0">
          {rows.map(({ id }, row) => (
            <li key={id} className={clsx("truncate", row === cell?.[0] && "text-accent")}>
              {nameFrom(names)(id)}
            </li>
          ))}
        </ol>
        {rows.length > 0 && (
          <div className="-m-1 overflow-x-auto p-1">
            <div
              style={{ minWidth: `${0.375 * columns.length}rem` }}
              role="application"
              aria-label="Heat map of models by tasks. Arrow keys move between cells."
              tabIndex={0}
              className="cursor-crosshair rounded-xs"
              onMouseMove={(event) => setPointed(under(event))}
              onMouseLeave={() => setPointed(undefined)}
              onClick={(event) => choose(under(event))}
              onKeyDown={(event) => {
                const step = STEPS[event.key];
                if (!step) return;
                event.preventDefault();
                choose(chosen ? [chosen[0] + step[0], chosen[1] + step[1]] : [0, 0]);
              }}
            >
              <HeatCells map={map} threshold={limit.threshold} marked={[chosen, cell]} />
            </div>
          </div>
        )}
        <ol aria-label="Tasks that each model handles" className="text-right text-muted tabular-nums">
          {rows.map(({ id, tasks }) => (
            <li key={id}>{formatCount(tasks)}</li>
          ))}
        </ol>
      </div>
    </div>
  );
}
