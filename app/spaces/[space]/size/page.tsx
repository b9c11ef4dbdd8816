import type { ReactNode } from "react";
import { SizeCurve } from "@/components/charts/size-curve";
import type { PageProps } from "@/components/layout/page-props";
import { Empty } from "@/components/ui/empty";
import { Panel } from "@/components/ui/panel";
import { counted, formatCount } from "@/lib/dock/filter/wording";
import { getSizeCurve } from "@/lib/server/spaces/get-size-curve";
import { loadSpace } from "../load-space";

export default async function SizePage({ params }: PageProps<"space">): Promise<ReactNode> {
  const { caller, space } = await loadSpace(params, "admin");
  const points = await getSizeCurve(caller, { space: space.name });
  if (points.length < 2)
    return (
      <Empty title="No curve yet">It begins once two uploads have been decided. Upload another model.</Empty>
    );
  const { active, uploads } = points.at(-1)!;
  return (
    <Panel
      title={`${formatCount(active)} of ${counted(uploads, "upload")} kept (${Math.round((100 * active) / uploads)}%)`}
      description="The gap between the lines is what filtering has saved. Choose a point to read its decision."
    >
      <SizeCurve points={points} />
    </Panel>
  );
}
