import type { ReactNode } from "react";
import { Area, AreaChart, Brush } from "recharts";
import { useStateFor } from "@/components/ui/use-state-for";
import type { SizePoint } from "@/lib/server/spaces/get-size-curve";

interface Props {
  points: SizePoint[];
  /** In uploads. An end that is undefined follows the space as it grows. */
  from: number | undefined;
  to: number | undefined;
  onChange: (range: Pick<Props, "from" | "to">) => void;
}

const HEIGHT = 40;

/** The whole curve in small, with handles that pick a range of it. */
export function RangeBrush({ points, from, to, onChange }: Props): ReactNode {
  const last = points.length - 1;
  const [ends, setEnds] = useStateFor([from, to, last], {
    startIndex: Math.max(
      0,
      points.findIndex(({ uploads }) => uploads >= (from ?? 0)),
    ),
    endIndex: Math.max(
      0,
      points.findLastIndex(({ uploads }) => uploads <= (to ?? Infinity)),
    ),
  });
  const choose = ({ startIndex, endIndex }: typeof ends): void =>
    onChange({
      from: startIndex > 0 ? points[startIndex].uploads : undefined,
      to: endIndex < last ? points[endIndex].uploads : undefined,
    });
  // A drag is followed here and chosen at its end, since each choice asks the server for that range.
  return (
    <div onKeyUp={() => choose(ends)}>
      <AreaChart
        responsive
        accessibilityLayer={false}
        data={points}
        style={{ height: HEIGHT + 2 }}
        margin={{ left: 1, right: 1, top: 1, bottom: 1 }}
      >
        <Brush
          {...ends}
          dataKey="uploads"
          height={HEIGHT}
          travellerWidth={12}
          stroke="var(--color-edge)"
          fill="var(--color-surface)"
          ariaLabel="End of the range of uploads"
          onChange={setEnds}
          onDragEnd={choose}
        >
          <AreaChart accessibilityLayer={false}>
            <Area
              dataKey="active"
              stroke="var(--color-own)"
              fill="var(--color-accent-soft)"
              isAnimationActive={false}
            />
          </AreaChart>
        </Brush>
      </AreaChart>
    </div>
  );
}
