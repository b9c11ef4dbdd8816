import type { ReactNode } from "react";
import type { TableState } from "@/components/table/use-table";
import { Select } from "@/components/ui/field";
import { useStateFor } from "@/components/ui/use-state-for";
import type { Layout } from "@/lib/dock/space/layout";
import { nameKey } from "@/lib/dock/table/names";
import { useOtherTable } from "./other-table";

export interface Labels {
  table: TableState;
  target: string;
  /** As in `CompareOptions`. */
  time: string | null | undefined;
}

/** Labelled rows, from the table at hand or another, and the fields that choose them. `inputs` cannot be the target. */
export function useLabels(
  own: TableState,
  layout: Layout,
  inputs: readonly string[],
): [Labels | undefined, ReactNode] {
  const [other, drop] = useOtherTable("Labelled rows");
  const table = other.source ? other : own;
  const columns = table.work.value?.columns ?? [];
  const taken = new Set(inputs.map(nameKey));
  const candidates = columns.filter(({ name, type }) => !taken.has(nameKey(name)) && type !== "date");
  const named = (wanted: string | undefined): string =>
    columns.find(({ name }) => wanted && nameKey(name) === nameKey(wanted))?.name ?? "";
  const [target, setTarget] = useStateFor([table.source], named(layout.target));
  const [order, setOrder] = useStateFor([table.source], "");

  const spaceTime = named(layout.columns.find(({ role }) => role === "time")?.name);
  const dated = columns.some(({ type }) => type === "date");
  const automatic = dated || !spaceTime ? undefined : spaceTime;
  const time = order === "" ? automatic : order === "random" ? null : order.slice("by ".length);
  const fields = (
    <>
      {drop}
      {candidates.length > 0 && (
        <div className="grid gap-4 sm:grid-cols-2">
          <Select
            label="Column of labels"
            hint={`In ${table.source!.file.name}. Rows where it is empty are passed over.`}
            value={target}
            onChange={(event) => setTarget(event.target.value)}
          >
            <option value="">None</option>
            {candidates.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </Select>
          <Select
            label="Test on"
            hint="If you will predict the future, test on later rows."
            value={order}
            onChange={(event) => setOrder(event.target.value)}
          >
            <option value="">{dated || spaceTime ? "Later rows" : "Random rows"}</option>
            {(dated || spaceTime) && <option value="random">Random rows</option>}
            {columns
              .filter(({ name, type }) => (type === "date" || type === "number") && name !== target)
              .map(({ name }) => (
                <option key={name} value={`by ${name}`}>
                  Later rows, by {name}
                </option>
              ))}
          </Select>
        </div>
      )}
      {other.work.value && candidates.length === 0 && (
        <p role="status" className="text-sm text-bad">
          This table has no column besides the models&apos; inputs. Add one that holds the labels.
        </p>
      )}
    </>
  );
  return [target && table.work.value ? { table, target, time } : undefined, fields];
}
