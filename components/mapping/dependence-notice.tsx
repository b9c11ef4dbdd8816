import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import type { TableSource } from "@/components/worker/open-files";
import { type Job, useWork } from "@/components/worker/use-work";
import { WorkStatus } from "@/components/worker/work-status";
import { counted, listed } from "@/lib/dock/filter/wording";
import type { Bundle } from "@/lib/dock/reuse/bundle";

/** Above this share, a prediction for one row is a rough guide at best. */
const MUCH = 0.15;

const percent = (share: number): string => (share < 0.01 ? "under 1%" : `${Math.round(100 * share)}%`);

interface Props {
  id: unknown[];
  make: Job<Bundle>;
  table: TableSource;
  /** The columns that are filled in. */
  filled: string[];
}

/** How much the chosen models depend on what is filled in, measured on the user's rows. */
export function DependenceNotice({ id, make, table, filled }: Props): ReactNode {
  const work = useWork(["dependence", id, table], async (bench, onProgress) =>
    bench.dependence(await make(bench, onProgress), table),
  );
  if (!work.value)
    return (
      <WorkStatus
        work={work}
        label="Trying the models on your rows"
        failure="The models could not be tried"
      />
    );
  const { share, columns } = work.value;
  const what = filled.length <= 3 ? listed(filled) : counted(filled.length, "column");
  return (
    <Notice
      tone={share > MUCH ? "warn" : "neutral"}
      title={`The predictions depend ${share > MUCH ? "much" : "little"} on what is filled in`}
    >
      <p>
        Not knowing {what} accounts for {percent(share)} of how much they vary.
        {columns.length > 1 &&
          ` Each alone: ${columns.map((own) => `${own.column} ${percent(own.share)}`).join(", ")}.`}
        {share > MUCH && " Add what you can to your table, or test on labelled rows below."}
      </p>
    </Notice>
  );
}
