import { useState } from "react";
import { useStateFor } from "@/components/ui/use-state-for";
import type { Source, TableSource } from "@/components/worker/open-files";
import type { TableSummary } from "@/components/worker/table-summary";
import { useWork, type Work } from "@/components/worker/use-work";
import type { ColumnRequest, ReadOptions } from "@/lib/dock/table/options";
import type { ColumnType } from "@/lib/dock/table/table";

export interface TableState {
  /** The file with all that is known of how to read it. */
  source: TableSource | undefined;
  work: Work<TableSummary>;
  /** The file's latest summary. It stays while the file is read again, so that the page holds still. */
  summary: TableSummary | undefined;
  /** What the user has said of how to read it. */
  choices: ReadOptions;
  setChoices(choices: ReadOptions): void;
  setType(name: string, type: ColumnType): void;
}

/** Reads a dropped table in the worker. `requests` are types that are not the user's to choose. */
export function useTable(dropped: Source | undefined, requests: ColumnRequest[] = []): TableState {
  const [choices, setChoices] = useStateFor<ReadOptions>([dropped?.id], {});
  const source = dropped && {
    ...dropped,
    options: { ...choices, columns: [...(choices.columns ?? []), ...requests] },
  };
  const work = useWork(
    ["table", source],
    source && ((bench, onProgress) => bench.describeTable(source, onProgress)),
  );

  const [latest, setLatest] = useState<{ id?: number; summary: TableSummary }>();
  if (work.value && work.value !== latest?.summary) setLatest({ id: dropped?.id, summary: work.value });

  return {
    source,
    work,
    summary: work.value ?? (latest?.id === dropped?.id ? latest?.summary : undefined),
    choices,
    setChoices,
    setType: (name, type) =>
      setChoices({
        ...choices,
        columns: [...(choices.columns ?? []).filter((column) => column.name !== name), { name, type }],
      }),
  };
}
