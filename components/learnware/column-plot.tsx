"use client";

import clsx from "clsx";
import { max, maxIndex } from "d3-array";
import { type ReactNode, useState } from "react";
import { formatLoss } from "@/lib/dock/filter/wording";
import type { ColumnShares, Share } from "@/lib/dock/spec/column-shares";
import { dateText } from "@/lib/dock/table/label";

type Binned = Exclude<ColumnShares, { type: "category" }>;

const percent = (share: number): string => `${Math.round(100 * share)}%`;

function Shares({ own, others, compared }: Share & { compared: boolean }): ReactNode {
  return (
    <span className="shrink-0 tabular-nums">
      <span className="font-semibold text-ink">{percent(own)}</span>
      {compared && ` against ${percent(others)}`}
    </span>
  );
}

function Histogram({
  column: { name, type, bins },
  compared,
}: {
  column: Binned;
  compared: boolean;
}): ReactNode {
  const [chosen, choose] = useState(() =>
    Math.max(
      0,
      maxIndex(bins, ({ own }) => own),
    ),
  );
  if (bins.length === 0) return null;
  const text = (value: number): string =>
    type === "date" ? dateText(value).slice(0, 10) : formatLoss(value, undefined, 6);
  const { from, to } = bins[chosen];
  const span =
    bins.length === 1
      ? `About ${text(from)}`
      : chosen === 0
        ? `Below ${text(to)}`
        : chosen === bins.length - 1
          ? `${text(from)} or more`
          : `${text(from)} to ${text(to)}`;
  const greatest = max(bins, ({ own, others }) => Math.max(own, others)) || 1;
  return (
    <div className="relative flex flex-1 flex-col gap-1 rounded has-focus-visible:outline-2 has-focus-visible:outline-offset-4 has-focus-visible:outline-accent">
      <div
        role="img"
        aria-label={`Histogram of ${name}`}
        className="flex min-h-24 flex-1 gap-px border-b border-edge/60"
      >
        {bins.map(({ own, others }, at) => (
          <div
            key={at}
            onPointerEnter={() => choose(at)}
            className={clsx("relative flex-1", at === chosen && "bg-ink/5")}
          >
            <div
              className="absolute inset-x-0 bottom-0 rounded-t-xs bg-edge/40"
              style={{ height: `${(100 * others) / greatest}%` }}
            />
            <div
              className="absolute inset-x-[22%] bottom-0 rounded-t-xs bg-own"
              style={{ height: `${(100 * own) / greatest}%` }}
            />
          </div>
        ))}
      </div>
      <div aria-hidden className="flex justify-between">
        <span>{text(bins[0].from)}</span>
        <span>{text(bins.at(-1)!.to)}</span>
      </div>
      <input
        type="range"
        className="sr-only"
        aria-label={`Range of ${name} to read out`}
        aria-valuetext={span}
        max={bins.length - 1}
        value={chosen}
        onChange={({ target }) => choose(target.valueAsNumber)}
      />
      <p role="status" className="flex flex-wrap justify-between gap-x-3 pt-1">
        <span>{span}:</span> <Shares {...bins[chosen]} compared={compared} />
      </p>
    </div>
  );
}

/** One column of a spec, drawn over the same column of others. `compared` is false when there are no others. */
export function ColumnPlot({ column, compared }: { column: ColumnShares; compared: boolean }): ReactNode {
  const { name, missing } = column;
  return (
    <figure
      aria-label={name}
      className="flex min-w-0 flex-col gap-2 rounded-lg border p-3 text-xs text-muted"
    >
      <figcaption className="truncate text-sm font-medium text-ink">{name}</figcaption>
      {column.type === "category" ? (
        <ul className="space-y-1.5">
          {column.categories.map(({ label, ...share }, at) => (
            <li key={at} className="space-y-0.5">
              <p className="flex justify-between gap-3">
                <span className="truncate">{label ?? "All others"}</span>{" "}
                <Shares {...share} compared={compared} />
              </p>
              <div className="relative h-2.5">
                <div
                  className="absolute inset-y-0 rounded-r-xs bg-edge/40"
                  style={{ width: percent(share.others) }}
                />
                <div
                  className="absolute inset-y-0.5 rounded-r-xs bg-own"
                  style={{ width: percent(share.own) }}
                />
              </div>
            </li>
          ))}
        </ul>
      ) : (
        <Histogram column={column} compared={compared} />
      )}
      {Math.max(missing.own, missing.others) >= 0.005 && (
        <p className="flex justify-between gap-3">
          <span>Missing:</span> <Shares {...missing} compared={compared} />
        </p>
      )}
    </figure>
  );
}
