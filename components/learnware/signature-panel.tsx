import type { ReactNode } from "react";
import { ColumnList } from "@/components/space/column-list";
import { Chips } from "@/components/ui/chips";
import { Panel } from "@/components/ui/panel";
import { nameKey } from "@/lib/dock/table/names";
import type { LearnwareDetail } from "@/lib/server/learnwares/get-learnware";

/** What whoever downloads a model needs in order to call it: its file may name neither inputs nor classes. */
export function SignaturePanel({
  learnware: { signature, layout },
}: {
  learnware: LearnwareDetail;
}): ReactNode {
  const columns = new Map(layout.columns.map((column) => [nameKey(column.name), column]));
  return (
    <Panel title="Columns" description="The model's inputs, in the order in which it takes them.">
      <ColumnList columns={signature.inputs.flatMap((name) => columns.get(nameKey(name)) ?? [])} />
      {signature.classes && (
        <>
          <p className="text-sm text-muted">
            It gives a probability for each class of {layout.target}, in this order.
          </p>
          <Chips items={signature.classes} limit={signature.classes.length} />
        </>
      )}
    </Panel>
  );
}
