import type { ReactNode } from "react";
import { Chips } from "@/components/ui/chips";
import { DataTable } from "@/components/ui/data-table";
import { Disclosure } from "@/components/ui/disclosure";
import { Notice } from "@/components/ui/notice";
import type { Rehearsal } from "@/components/worker/workbench";
import { counted, listed } from "@/lib/dock/filter/wording";
import { quoted } from "@/lib/dock/table/names";
import { Confirm } from "./confirm";
import type { Confirmation } from "./use-rehearsal";

interface Props {
  disclosure: Rehearsal["disclosure"];
  confirmation: Confirmation;
}

/** What a model file tells of its training table, which a spec would have hidden. */
export function FileDisclosure({
  disclosure: { categories, extremes, storedRows, otherFiles },
  confirmation,
}: Props): ReactNode {
  const told = [
    ...(categories.length > 0
      ? [counted(categories.flatMap(({ names }) => names).length, "category name")]
      : []),
    ...(extremes.length > 0
      ? [`the least and greatest values of ${counted(extremes.length, "column")}`]
      : []),
  ];
  return (
    <>
      {confirmation.needed && (
        <Notice tone="warn" title="This file gives away part of your data">
          {storedRows > 0 && (
            <p>
              It holds {counted(storedRows, "training row")}, whole. Whoever downloads the model can read
              them.
            </p>
          )}
          {otherFiles.length > 0 && (
            <div className="space-y-1.5">
              <p>
                The zip also holds these files, which may hold rows of your data. Zip the folder without them,
                or confirm:
              </p>
              <Chips items={[...otherFiles]} limit={12} />
            </div>
          )}
          {categories
            .filter(({ rare }) => rare.length > 0)
            .map(({ column, rare }) => (
              <div key={column} className="space-y-1.5">
                <p>
                  It holds names {column !== null && `from ${quoted(column)} `}that fewer than five of your
                  rows have:
                </p>
                <Chips items={[...rare]} limit={12} />
              </div>
            ))}
          <Confirm what={confirmation} label="I may share this with everyone who can use this dock" />
        </Notice>
      )}
      {told.length > 0 && (
        <Disclosure summary={`It tells ${listed(told)}`}>
          {categories.map(({ column, names }) => (
            <div key={column} className="space-y-1.5">
              <p className="text-sm">{column ?? "Other words in the file"}</p>
              <Chips items={[...names]} limit={100} />
            </div>
          ))}
          {extremes.length > 0 && (
            <DataTable bounded label="Extremes in the model file" head={["Column", "Least", "Greatest"]}>
              {extremes.map(({ column, least, greatest }) => (
                <tr key={column}>
                  <td>{column}</td>
                  <td>{least}</td>
                  <td>{greatest}</td>
                </tr>
              ))}
            </DataTable>
          )}
        </Disclosure>
      )}
    </>
  );
}
