import { ticks } from "d3-array";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useRef } from "react";
import { Area, CartesianGrid, ComposedChart, Line, Tooltip, XAxis, YAxis } from "recharts";
import { OUTCOMES } from "@/components/decision/vocabulary";
import { decisionPath, fullName } from "@/components/learnware/naming";
import { formatMoment } from "@/components/ui/format";
import { counted, formatCount } from "@/lib/dock/filter/wording";
import { DAY } from "@/lib/dock/time";
import type { SizePoint } from "@/lib/server/spaces/get-size-curve";
import { AXIS, GRID, Tip, TOOLTIP } from "./look";

/** With more points than this, their dots would merge. */
const FEW = 60;

const MINUTE_MS = 60_000;

function dateTicks(spanMs: number): (date: number) => string {
  const parts: Intl.DateTimeFormatOptions =
    spanMs > 5 * DAY
      ? { dateStyle: "medium" }
      : spanMs > 10 * MINUTE_MS
        ? { day: "numeric", month: "short", hour: "numeric", minute: "numeric" }
        : { timeStyle: "medium" };
  return new Intl.DateTimeFormat("en-GB", { ...parts, timeZone: "UTC" }).format;
}

function PointTip({ point, onShow }: { point?: SizePoint; onShow: (point?: SizePoint) => void }): ReactNode {
  useEffect(() => onShow(point));
  if (!point) return null;
  return (
    <Tip>
      <p className="font-medium">
        {fullName(point)}: {OUTCOMES[point.outcome].label.toLowerCase()}
      </p>
      {point.more > 0 && <p className="text-muted">with {counted(point.more, "more decision")}</p>}
      <p>
        {formatCount(point.active)} active after {counted(point.uploads, "upload")}
      </p>
      <p className="text-xs text-muted">{formatMoment(point.date)}</p>
    </Tip>
  );
}

/** Active learnwares beside what no filtering would keep. A click or Enter leads to the decision that the tip shows. */
export function SizeCurve({ points, by }: { points: SizePoint[]; by: "uploads" | "date" }): ReactNode {
  const router = useRouter();
  const shown = useRef<SizePoint>(undefined);
  function open(point: SizePoint | undefined): void {
    if (point) router.push(decisionPath(point.learnware, point.event));
  }
  const spanMs = points.length > 0 ? points.at(-1)!.date - points[0].date : 0;
  const line = { type: by === "date" ? "stepAfter" : "linear", isAnimationActive: false } as const;
  return (
    <div onKeyDownCapture={({ key }) => key === "Enter" && open(shown.current)}>
      <ComposedChart
        responsive
        aria-label={`Active learnwares by ${by === "date" ? "date" : "upload"}. Arrow keys move between points, and Enter opens one's decision.`}
        data={points}
        className="h-80 w-full [&_svg]:cursor-pointer"
        margin={{ top: 8, right: 16 }}
        onClick={({ activeIndex }) => open(points[Number(activeIndex ?? NaN)])}
      >
        <CartesianGrid {...GRID} />
        <XAxis
          {...AXIS}
          dataKey={by}
          type="number"
          domain={["dataMin", "dataMax"]}
          allowDecimals={false}
          ticks={
            by === "date"
              ? undefined
              : ticks(points[0]?.uploads, points.at(-1)?.uploads ?? 0, 6).filter(Number.isInteger)
          }
          minTickGap={24}
          tickFormatter={by === "date" ? dateTicks(spanMs) : formatCount}
          height={48}
          label={{ value: by === "date" ? "Date (UTC)" : "Uploads", position: "insideBottom", ...AXIS.tick }}
        />
        <YAxis {...AXIS} width="auto" axisLine={false} allowDecimals={false} tickFormatter={formatCount} />
        <Tooltip
          {...TOOLTIP}
          content={({ payload }) => (
            <PointTip point={payload[0]?.payload} onShow={(point) => void (shown.current = point)} />
          )}
        />
        <Line
          {...line}
          dataKey="uploads"
          stroke="var(--color-edge)"
          strokeDasharray="6 4"
          strokeWidth={1.5}
          dot={false}
          activeDot={false}
        />
        <Area
          {...line}
          dataKey="active"
          stroke="var(--color-own)"
          strokeWidth={2}
          fill="var(--color-own)"
          fillOpacity={0.12}
          dot={points.length <= FEW && { r: 2.5, fillOpacity: 1 }}
          activeDot={{ r: 6, stroke: "var(--color-surface)" }}
        />
      </ComposedChart>
    </div>
  );
}
