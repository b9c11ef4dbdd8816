import { type ReactNode, useState } from "react";
import { CompareRun } from "@/components/reuse/compare-run";
import type { Chosen } from "@/components/reuse/chosen";
import { useLabels } from "@/components/reuse/use-labels";
import type { TableState } from "@/components/table/use-table";
import { Disclosure } from "@/components/ui/disclosure";
import { Checkbox, Select } from "@/components/ui/field";
import { Step } from "@/components/ui/step";
import { useAskedWork } from "@/components/worker/use-work";
import { counted } from "@/lib/dock/filter/wording";
import type { Link } from "@/lib/dock/match/mapping";
import type { SpaceOption } from "@/components/space/space-option";
import type { TaskKind } from "@/lib/dock/space/layout";

interface Props {
  space: SpaceOption;
  links: Link[];
  chosen: Chosen;
  /** The rows to predict, which may hold the labels too. */
  table: TableState;
}

/** With a mapping and labels: a small model on the models' outputs and the user's own columns, against one without them. */
export function AdapterStep({ space: { name, layout }, links, chosen, table }: Props): ReactNode {
  const [labels, fields] = useLabels(
    table,
    layout,
    links.map(({ from }) => from),
  );
  const [related, setRelated] = useState<TaskKind | null>(null);
  const [left, setLeft] = useState<string[]>([]);
  // Only what the table to predict has too.
  const known = table.work.value?.columns.map((column) => column.name);
  const usable = (labels?.table.summary?.columns ?? []).flatMap(({ name, type, doubt }) =>
    !doubt && type !== "date" && name !== labels!.target && (known?.includes(name) ?? true) ? name : [],
  );
  const inputs = usable.filter((column) => !left.includes(column));
  const options = labels && { target: labels.target, time: labels.time, inputs, related };
  const work = useAskedWork(["adapt", chosen.id, labels?.table.source, options], async (bench, onProgress) =>
    bench.compareHeads(await chosen.make(bench, onProgress), labels!.table.source!, options!, onProgress),
  );
  return (
    <Step
      number={6}
      title="Do better with labelled rows"
      description="Optional. Ten rows are enough to start. Your browser fits a small model on the models' outputs and your own columns, and checks it against training from scratch. No label is sent."
    >
      {fields}
      {labels && (
        <>
          <Select
            label="The labels are"
            value={related ?? ""}
            onChange={({ target }) => setRelated((target.value || null) as TaskKind | null)}
          >
            <option value="">What the models predict: {layout.target}</option>
            <option value="regression">A related number</option>
            <option value="classification">A related class</option>
          </Select>
          <Disclosure summary={`It also learns from ${counted(inputs.length, "column")} of yours`}>
            <p className="text-sm text-muted">
              Untick any that gives the label away, or that you will not know when you predict.
            </p>
            <div className="grid grid-cols-2 gap-2 sm:grid-cols-4">
              {usable.map((column) => (
                <Checkbox
                  key={column}
                  label={column}
                  checked={inputs.includes(column)}
                  onChange={({ target }) =>
                    setLeft(target.checked ? left.filter((other) => other !== column) : [...left, column])
                  }
                />
              ))}
            </div>
          </Disclosure>
        </>
      )}
      <CompareRun work={work} ready={labels !== undefined} table={table.source} name={name} />
    </Step>
  );
}
