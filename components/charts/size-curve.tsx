"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Brush, CartesianGrid, Line, LineChart, Tooltip, XAxis, YAxis } from "recharts";
import { OUTCOMES } from "@/components/decision/vocabulary";
import { decisionPath } from "@/components/learnware/naming";
import { formatMoment } from "@/components/ui/format";
import { formatCount } from "@/lib/dock/filter/wording";
import type { SizePoint } from "@/lib/server/spaces/get-size-curve";

/** With more points than this, their dots would merge and a brush helps. */
const FEW = 60;

const AXIS = {
  allowDecimals: false,
  stroke: "var(--color-edge)",
  tick: { fill: "var(--color-muted)", fontSize: 12 },
  tickFormatter: formatCount,
  tickLine: false,
};

function PointTip({ point }: { point: SizePoint | undefined }): ReactNode {
  if (!point) return null;
  return (
    <div role="status" className="rounded-lg border bg-surface px-3 py-2 text-sm shadow-md">
      <p className="font-medium">
        Upload {formatCount(point.uploads)}: {OUTCOMES[point.outcome].label.toLowerCase()}
      </p>
      <p>{formatCount(point.active)} active afterwards</p>
      <p className="text-xs text-muted">{formatMoment(point.date)}</p>
    </div>
  );
}

/** Active learnwares against uploads, beside what no filtering would keep. A point leads to its decision. */
export function SizeCurve({ points }: { points: SizePoint[] }): ReactNode {
  const router = useRouter();
  function open(uploads: unknown): void {
    const point = points.find((candidate) => candidate.uploads === uploads);
    if (point) router.push(decisionPath(point.learnware));
  }
  return (
    <figure className="space-y-3">
      <figcaption className="flex flex-wrap gap-x-5 gap-y-1 text-sm text-muted">
        <span className="flex items-center gap-2">
          <span className="w-5 border-t-2 border-own" /> Active learnwares
        </span>
        <span className="flex items-center gap-2">
          <span className="w-5 border-t-2 border-dashed border-edge" /> With no filtering
        </span>
      </figcaption>
      <LineChart
        responsive
        aria-label="Active learnwares against uploads"
        data={points}
        className="h-96 w-full"
        margin={{ top: 8, right: 16 }}
        onClick={({ activeLabel }) => open(activeLabel)}
      >
        <CartesianGrid vertical={false} stroke="var(--color-line)" />
        <XAxis
          {...AXIS}
          dataKey="uploads"
          type="number"
          domain={["dataMin", "dataMax"]}
          height={48}
          label={{ value: "Uploads", position: "insideBottom", offset: 4, ...AXIS.tick }}
        />
        <YAxis {...AXIS} width="auto" axisLine={false} />
        <Tooltip
          cursor={{ stroke: "var(--color-edge)" }}
          isAnimationActive={false}
          content={({ payload }) => <PointTip point={payload[0]?.payload} />}
        />
        <Line
          dataKey="uploads"
          stroke="var(--color-edge)"
          strokeDasharray="6 4"
          strokeWidth={1.5}
          dot={false}
          activeDot={false}
          isAnimationActive={false}
        />
        <Line
          dataKey="active"
          stroke="var(--color-own)"
          strokeWidth={2.5}
          dot={points.length <= FEW && { r: 2.5, fill: "var(--color-own)" }}
          activeDot={{ r: 6, stroke: "var(--color-surface)" }}
          isAnimationActive={false}
        />
        {points.length > FEW && (
          <Brush
            dataKey="uploads"
            height={26}
            stroke="var(--color-edge)"
            fill="var(--color-sunken)"
            ariaLabel="Range of uploads"
          />
        )}
      </LineChart>
    </figure>
  );
}
