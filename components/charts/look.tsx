import type { ReactNode } from "react";

const tick = { fill: "var(--color-muted)", fontSize: 12 };

/** Spread into recharts' axes, grid and tooltip, so that every chart looks the same in both themes. */
export const AXIS = { stroke: "var(--color-edge)", tick, tickLine: false };
export const GRID = { vertical: false, stroke: "var(--color-line)" };
export const TOOLTIP = { cursor: { stroke: "var(--color-edge)" }, isAnimationActive: false };

/** The series of one chart, in order. */
export const SERIES = ["own", "other", "third", "fourth", "fifth", "edge"].map(
  (token) => `var(--color-${token})`,
);

export function Tip({ children }: { children: ReactNode }): ReactNode {
  return (
    <div role="status" className="max-w-64 rounded-lg border bg-surface px-3 py-2 text-sm shadow-md">
      {children}
    </div>
  );
}

const MARKS = {
  line: "w-5 border-t-2",
  dashed: "w-5 border-t-2 border-dashed",
  dot: "size-2.5 rounded-full bg-current",
  ring: "size-2.5 rounded-full border-2",
  square: "size-3 rounded-xs bg-current",
};

export interface LegendItem {
  label: ReactNode;
  colour: string;
  mark: keyof typeof MARKS;
}

export function Legend({ items }: { items: LegendItem[] }): ReactNode {
  return (
    <ul aria-label="Legend" className="flex flex-wrap gap-x-5 gap-y-1 text-xs text-muted">
      {items.map(({ label, colour, mark }, at) => (
        <li key={at} className="flex items-center gap-2">
          <span className={`shrink-0 border-current ${MARKS[mark]}`} style={{ color: colour }} />
          <span>{label}</span>
        </li>
      ))}
    </ul>
  );
}
