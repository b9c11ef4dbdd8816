import Link from "next/link";
import type { ReactNode } from "react";
import { InForce } from "@/components/admin/in-force";
import { QueuePanel } from "@/components/admin/overview/queue-panel";
import { StoragePanel } from "@/components/admin/overview/storage-panel";
import { SlimmingCurve } from "@/components/charts/slimming-curve";
import type { PageProps } from "@/components/layout/page-props";
import { countFacts } from "@/components/space/count-facts";
import { Stats } from "@/components/ui/facts";
import { formatBytes, formatShare } from "@/components/ui/format";
import { Notice } from "@/components/ui/notice";
import { counted } from "@/lib/dock/filter/wording";
import { listUncovered } from "@/lib/server/review/list-uncovered";
import { getSpaceOverview } from "@/lib/server/spaces/get-space-overview";
import { getSizeCurve } from "@/lib/server/spaces/get-size-curve";
import { loadSpace } from "../load-space";

export default async function OverviewPage({ params }: PageProps<"space">): Promise<ReactNode> {
  const { caller, space } = await loadSpace(params, "admin");
  const { name, number, counts, epoch } = space;
  const overview = await getSpaceOverview(caller, { space: name });
  const points = await getSizeCurve(caller, { space: name });
  const uncovered = await listUncovered(caller, { space: name, pageSize: 1 });
  const { saved, active } = overview.bytes;
  return (
    <>
      {uncovered.total > 0 && (
        <Notice tone="warn">
          <p>
            A person&apos;s action has left {counted(uncovered.total, "task")} without a model.{" "}
            <Link href={`/spaces/${name}/review?list=uncovered`} className="link">
              See which
            </Link>
          </p>
        </Notice>
      )}
      <Stats
        facts={[
          ...countFacts(counts),
          [
            "Bytes saved",
            formatBytes(saved),
            saved > 0 && `${formatShare(saved / (saved + active))} of all models`,
          ],
        ]}
      />
      <SlimmingCurve space={{ name, number }} points={points} />
      <div className="grid gap-6 lg:grid-cols-3">
        <QueuePanel overview={overview} />
        <StoragePanel space={space} bytes={overview.bytes} />
        {epoch && <InForce epoch={epoch} pending={space.settingsPending} />}
      </div>
    </>
  );
}
