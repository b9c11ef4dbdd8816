import type { ReactNode } from "react";
import { CartesianGrid, Line, LineChart, Tooltip, XAxis, YAxis } from "recharts";
import { AXIS, GRID, Legend, type LegendItem, Tip, TOOLTIP } from "@/components/charts/look";
import { Panel } from "@/components/ui/panel";
import { formatLoss } from "@/lib/dock/filter/wording";
import type { Curve, Figure } from "./curves";

const format = (value: number): string => formatLoss(value, undefined, 5);
const valueAt = ({ points }: Curve, x: number): number | undefined =>
  points.find((point) => point.x === x)?.y;

function Values({ curves, across, x }: { curves: Curve[]; across: string; x: number }): ReactNode {
  const items = curves.flatMap((curve) => {
    const y = valueAt(curve, x);
    return y === undefined ? [] : [legendItem(curve, `${curve.label}: ${formatLoss(y, undefined, 4)}`)];
  });
  return (
    <Tip>
      <p className="mb-1 font-medium">
        {across}: {format(x)}
      </p>
      <div className="[&>ul]:flex-col">
        <Legend items={items} />
      </div>
    </Tip>
  );
}

const legendItem = ({ colour, dashed }: Curve, label: string): LegendItem => ({
  label,
  colour,
  mark: dashed ? "dashed" : "line",
});

export function FigureChart({ title, measure, across = "Uploads", fromZero, curves }: Figure): ReactNode {
  const rows = [...new Set(curves.flatMap(({ points }) => points.map(({ x }) => x)))]
    .sort((a, b) => a - b)
    .map((x) => ({ x }));
  return (
    <Panel title={title} description={measure}>
      <LineChart
        responsive
        aria-label={`${title}: ${measure}`}
        data={rows}
        className="h-64 w-full"
        margin={{ top: 8, right: 16 }}
      >
        <CartesianGrid {...GRID} />
        <XAxis
          {...AXIS}
          dataKey="x"
          type="number"
          domain={["auto", "auto"]}
          tickFormatter={format}
          height={44}
          label={{ value: across, position: "insideBottom", offset: 2, ...AXIS.tick }}
        />
        <YAxis
          {...AXIS}
          width="auto"
          axisLine={false}
          domain={[fromZero ? 0 : "auto", "auto"]}
          tickFormatter={format}
        />
        <Tooltip
          {...TOOLTIP}
          content={({ active, label }) =>
            active && <Values curves={curves} across={across} x={Number(label)} />
          }
        />
        {curves.map((curve) => (
          <Line
            key={curve.label}
            dataKey={({ x }: { x: number }) => valueAt(curve, x)}
            connectNulls
            stroke={curve.colour}
            strokeWidth={curve.dashed ? 1.5 : 2}
            strokeDasharray={curve.dashed ? "5 4" : undefined}
            dot={!curve.dashed && { r: 2.5, fill: curve.colour }}
            activeDot={{ r: 5, stroke: "var(--color-surface)" }}
            isAnimationActive={false}
          />
        ))}
      </LineChart>
      <Legend items={curves.map((curve) => legendItem(curve, curve.label))} />
    </Panel>
  );
}
