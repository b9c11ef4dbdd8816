import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { WorkStatus } from "@/components/worker/work-status";
import { ReadingOptions } from "./reading-options";
import type { TableState } from "./use-table";

export const TABLE_FORMATS = "CSV, TSV, xlsx or Parquet.";

/** How the reading of a table is going, and the question to answer when its file is ambiguous. */
export function TableStatus({ table }: { table: TableState }): ReactNode {
  const { work, choices, setChoices } = table;
  const ambiguity = work.problem?.ambiguity;
  if (ambiguity) {
    return (
      <Notice tone="warn" title="This file can be read in more than one way">
        <p>{work.problem!.message}</p>
        <div role="group" aria-label="Ways to read it" className="flex flex-wrap gap-2">
          {ambiguity.choices.map(({ value, label }) => (
            <Button
              key={value}
              small
              className="max-w-full"
              onClick={() => setChoices({ ...choices, [ambiguity.option]: value })}
            >
              {label}
            </Button>
          ))}
        </div>
      </Notice>
    );
  }
  return (
    <WorkStatus work={work} label="Reading the table on your machine" failure="The table could not be read">
      {Object.keys(choices).length > 0 && (
        <Button small onClick={() => setChoices({})}>
          Undo my corrections
        </Button>
      )}
      {!table.summary && <ReadingOptions table={table} />}
    </WorkStatus>
  );
}
