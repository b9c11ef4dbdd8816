"use client";

import clsx from "clsx";
import { max, min, ticks } from "d3-array";
import type { ReactNode } from "react";
import { ToldLine } from "@/components/admin/told-line";
import { fullName } from "@/components/learnware/naming";
import { useViewState, wholeIn } from "@/components/ui/use-view-state";
import { formatCount } from "@/lib/dock/filter/wording";
import type { Life } from "@/lib/server/spaces/get-lineage";
import { chainFrom, inDescent } from "./descent";
import { Legend } from "./look";

const ROW = 28;
const AXIS_HEIGHT = 40;

/** Who replaced whom, and when. Choosing a model marks its way to the heir. */
export function Lifelines({ heir, retired }: { heir: Life; retired: Life[] }): ReactNode {
  const [params, setView] = useViewState();
  const lives = inDescent([heir, ...retired]);
  const chosen = lives.find(({ id }) => id === wholeIn(params, "chosen"));
  const chain = chainFrom(chosen, lives);
  const way = [...chain].map(fullName).concat(chosen && !chain.has(heir) ? ["…", fullName(heir)] : []);
  const [first, last] = [min(lives, ({ from }) => from)!, max(lives, ({ to }) => to)!];
  const x = (uploads: number): string => `${(100 * (uploads - first)) / Math.max(1, last - first)}%`;
  const y = (life: Life): number => ROW * (lives.indexOf(life) + 0.5);
  const height = ROW * lives.length;
  const colour = (life: Life): string =>
    `var(--color-${life === heir ? "own" : chain.has(life) ? "other" : "edge"})`;

  return (
    <div className="space-y-3">
      <Legend
        items={[
          { label: "Active", colour: "var(--color-own)", mark: "line" },
          { label: "Retired", colour: "var(--color-edge)", mark: "line" },
          { label: "By way of a model not shown here", colour: "var(--color-edge)", mark: "dashed" },
          { label: "The chosen model's way", colour: "var(--color-other)", mark: "line" },
        ]}
      />
      <div
        role="status"
        aria-label="Chosen model"
        className="sticky top-0 z-10 min-h-20 content-center rounded-lg bg-sunken px-3 py-2"
      >
        {way.length > 1 && <p className="text-sm font-medium">{way.join(" → ")}</p>}
        {chosen ? (
          <ToldLine decision={chosen.decision} />
        ) : (
          <p className="text-sm text-muted">Choose a model to see why it went.</p>
        )}
      </div>
      <div className="relative" style={{ height: height + AXIS_HEIGHT }}>
        <ol aria-label="Lineage">
          {lives.map((life) => (
            <li key={life.id}>
              <button
                type="button"
                aria-pressed={life === chosen}
                onClick={() => setView({ chosen: life === chosen ? undefined : life.id })}
                style={{ height: ROW }}
                className="block w-full rounded-md text-left text-xs -outline-offset-2 hover:bg-canvas aria-pressed:bg-sunken"
              >
                <span
                  className={clsx(
                    "block w-[46%] truncate px-2 sm:w-[30%]",
                    (life === heir || chain.has(life)) && "font-semibold",
                  )}
                >
                  {fullName(life)}
                </span>
                <span className="sr-only">
                  , active from upload {life.from} to {life === heir ? "now" : life.to}
                </span>
              </button>
            </li>
          ))}
        </ol>
        <svg
          aria-hidden
          className="pointer-events-none absolute top-0 left-[48%] h-full w-[48%] sm:left-[32%] sm:w-[64%] overflow-visible text-xs"
        >
          {ticks(first, last, 4)
            .filter(Number.isInteger)
            .map((tick) => (
              <g key={tick}>
                <line x1={x(tick)} x2={x(tick)} y2={height} className="stroke-line" />
                <text x={x(tick)} y={height + 15} textAnchor="middle" className="fill-muted">
                  {formatCount(tick)}
                </text>
              </g>
            ))}
          <text x="50%" y={height + 34} textAnchor="middle" className="fill-muted">
            Uploads to the space
          </text>
          {[...lives.filter((life) => !chain.has(life)).reverse(), ...chain].map((life) => {
            const next = lives.find(({ id }) => id === life.replacedBy);
            return (
              <g key={life.id} stroke={colour(life)} fill={colour(life)} strokeLinecap="round">
                <line x1={x(life.from)} x2={x(life.to)} y1={y(life)} y2={y(life)} strokeWidth={7} />
                {!next && life !== heir && (
                  <line
                    x1={x(life.to)}
                    x2={x(Math.max(life.to, heir.from))}
                    y1={y(life)}
                    y2={y(heir)}
                    strokeDasharray="2 4"
                  />
                )}
                {next && (
                  <>
                    <line
                      x1={x(life.to)}
                      x2={x(life.to)}
                      y1={y(life)}
                      y2={y(next)}
                      strokeWidth={chain.has(life) ? 2 : 1}
                    />
                    <circle cx={x(life.to)} cy={y(next)} r={2} className="fill-surface" />
                  </>
                )}
              </g>
            );
          })}
        </svg>
      </div>
    </div>
  );
}
