import clsx from "clsx";
import type { ReactNode } from "react";
import { SURFACE } from "./panel";

type Fact = [label: ReactNode, value: ReactNode];

/** Labelled values, one to a line. One with no value is left out. */
export function Facts({ facts }: { facts: Fact[] }): ReactNode {
  return (
    <dl className="divide-y text-sm">
      {facts
        .filter(([, value]) => value !== null && value !== undefined)
        .map(([label, value], at) => (
          <div key={at} className="flex justify-between gap-4 py-2 first:pt-0 last:pb-0">
            <dt className="shrink-0 text-muted">{label}</dt>
            <dd className="min-w-0 text-right font-medium">{value}</dd>
          </div>
        ))}
    </dl>
  );
}

/** A row of headline figures, each with a note under it if it needs one. */
export function Stats({ facts }: { facts: [...Fact, note?: ReactNode][] }): ReactNode {
  return (
    <dl className="grid grid-cols-2 gap-3 sm:auto-cols-fr sm:grid-flow-col sm:grid-cols-none">
      {facts.map(([label, value, note], at) => (
        <div key={at} className={clsx(SURFACE, "px-4 py-3 max-sm:last:odd:col-span-2")}>
          <dt className="text-sm text-muted">{label}</dt>
          <dd className="mt-0.5 text-2xl font-semibold tracking-tight">{value}</dd>
          {note && <dd className="mt-0.5 text-xs text-muted">{note}</dd>}
        </div>
      ))}
    </dl>
  );
}
