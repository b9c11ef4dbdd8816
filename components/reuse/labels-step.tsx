import { cumsum } from "d3-array";
import type { ReactNode } from "react";
import type { Found } from "@/components/search/found";
import type { TableState } from "@/components/table/use-table";
import { Disclosure } from "@/components/ui/disclosure";
import { Step } from "@/components/ui/step";
import { useAskedWork } from "@/components/worker/use-work";
import { counted } from "@/lib/dock/filter/wording";
import { CompareRun } from "./compare-run";
import type { Share } from "./reuse-work";
import { ShareTrial } from "./share-trial";
import { useLabels } from "./use-labels";

/** The shortlist ends where its downloads would pass this. */
const SHORTLIST_BYTES = 200 * 2 ** 20;

interface Props {
  found: Found;
  recommended: Share[];
  /** The rows to predict, which may hold the labels too. */
  table: TableState;
}

export function LabelsStep({ found, recommended, table }: Props): ReactNode {
  const { name, layout } = found.space;
  const { columns } = layout;
  const [labels, fields] = useLabels(
    table,
    layout,
    columns.map((column) => column.name),
  );
  const ranked = found.matches.map(({ learnware }) => found.learnwares[learnware]);
  const totals = cumsum(ranked, ({ bytes }) => bytes);
  const shortlist = ranked.filter((_, at) => at < recommended.length || totals[at] <= SHORTLIST_BYTES);
  const key = ["compare", shortlist, recommended, labels?.table.source, labels?.target, labels?.time];
  const work = useAskedWork(key, async (bench, onProgress) => {
    const { table, ...options } = labels!;
    const offer = { recommended: await bench.makeBundle(recommended, columns), shortlist, columns };
    return bench.compare(offer, table.source!, options, onProgress);
  });
  return (
    <Step
      number={6}
      title="Do better with labelled rows"
      description={`Optional. If you know ${layout.target} for some rows, your browser tries ${counted(shortlist.length, "model")} on them, fits a blend, and checks it against training from scratch. No label is sent.`}
    >
      {fields}
      <CompareRun work={work} ready={labels !== undefined} table={table.source} name={name} />
      {labels && ranked.length > 1 && (
        <Disclosure summary="Help others: share how the models did on these rows">
          <ShareTrial space={found.space} labels={labels} />
        </Disclosure>
      )}
    </Step>
  );
}
