import { max } from "d3-array";
import type { ReactNode } from "react";
import { overlapOf } from "./column-shapes";

/** One column of the user's data as a line, over a model's as bars. */
export function ColumnStrip({ own, other }: { own: number[]; other: number[] }): ReactNode {
  const top = max([...own, ...other])!;
  const y = (share: number): number => 1 - share / top;
  return (
    <div className="w-full max-w-56 min-w-20">
      <svg
        aria-hidden
        viewBox={`0 0 ${own.length} 1`}
        preserveAspectRatio="none"
        className="h-8 w-full overflow-visible"
      >
        {other.map((share, bin) => (
          <rect
            key={bin}
            x={bin + 0.05}
            width={0.9}
            y={y(share)}
            height={share / top}
            className="fill-other/55"
          />
        ))}
        <path
          d={`M0 1${own.map((share) => `V${y(share)}h1`).join("")}V1`}
          vectorEffect="non-scaling-stroke"
          className="fill-none stroke-own stroke-2"
        />
      </svg>
      <span className="text-xs text-muted">{Math.round(100 * overlapOf(own, other))}% in common</span>
    </div>
  );
}
