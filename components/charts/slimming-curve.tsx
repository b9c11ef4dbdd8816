"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { type SpaceAt, viewQuery } from "@/components/space/view-query";
import { Button } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";
import { formatShare } from "@/components/ui/format";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { Toggle } from "@/components/ui/toggle";
import { useViewState, wholeIn } from "@/components/ui/use-view-state";
import { counted, formatCount } from "@/lib/dock/filter/wording";
import type { SizePoint } from "@/lib/server/spaces/get-size-curve";
import { Legend } from "./look";
import { RangeBrush } from "./range-brush";
import { SizeCurve } from "./size-curve";

const AXES = [
  { value: "uploads", label: "By upload" },
  { value: "date", label: "By date" },
] as const;

/** `points` are for the whole space, and thinned if it is large. A brushed range is read again in more detail. */
export function SlimmingCurve({ space, points }: { space: SpaceAt; points: SizePoint[] }): ReactNode {
  const [params, setView] = useViewState();
  const by = params.get("by") === "date" ? "date" : "uploads";
  const [from, to] = [wholeIn(params, "from"), wholeIn(params, "to")];
  const brushed = from !== undefined || to !== undefined;
  const detail = useQuery({ ...viewQuery(space, "curve", { from, to }), enabled: brushed });
  if (points.length < 2)
    return (
      <Empty title="No curve yet">It begins once two uploads have been decided. Upload another model.</Empty>
    );

  const inRange = points.filter(({ uploads }) => uploads >= (from ?? 0) && uploads <= (to ?? Infinity));
  const { active, uploads } = points.at(-1)!;
  return (
    <Panel
      title={`${formatCount(active)} of ${counted(uploads, "upload")} kept (${formatShare(active / uploads)})`}
      description="The gap between the lines is what filtering has saved. Choose a point to read its decision."
      action={
        <Toggle label="Horizontal axis" options={AXES} current={by} onChange={(by) => setView({ by })} />
      }
    >
      <Legend
        items={[
          { label: "Active learnwares", colour: "var(--color-own)", mark: "line" },
          { label: "With no filtering", colour: "var(--color-edge)", mark: "dashed" },
        ]}
      />
      {detail.error && <Notice tone="bad">{detail.error.message}</Notice>}
      <SizeCurve by={by} points={(brushed && detail.data) || inRange} />
      <RangeBrush points={points} from={from} to={to} onChange={setView} />
      <div className="flex min-h-8 flex-wrap items-center justify-between gap-2">
        <p role="status" aria-label="Range" className="text-xs text-muted">
          {brushed
            ? `Uploads ${formatCount(from ?? 1)} to ${formatCount(to ?? uploads)}.`
            : "All uploads. Drag the ends of the strip to look closer."}
        </p>
        {brushed && (
          <Button small onClick={() => setView({ from: undefined, to: undefined })}>
            Show all
          </Button>
        )}
      </div>
    </Panel>
  );
}
