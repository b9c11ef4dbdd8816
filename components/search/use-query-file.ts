import { useState } from "react";
import { type TableState, useTable } from "@/components/table/use-table";
import { useStateFor } from "@/components/ui/use-state-for";
import type { Source } from "@/components/worker/open-files";
import { toSource, useWork, type Work } from "@/components/worker/use-work";
import type { Spec } from "@/lib/dock/spec/spec";

/** What a user searches with: a table, or a spec made earlier. */
export interface QueryFile {
  file: File | undefined;
  drop(file: File): void;
  table: TableState;
  specFile: Work<Spec>;
  specNames: string[];
  setSpecNames(names: string[]): void;
  /** Those of whichever it is, once it is read. */
  columnNames: string[] | undefined;
}

export function useQueryFile(): QueryFile {
  const [source, setSource] = useState<Source>();
  const isSpec = source !== undefined && /\.json$/i.test(source.file.name);
  const table = useTable(isSpec ? undefined : source);
  const [specNames, setSpecNames] = useStateFor<string[]>([source?.id], []);
  const specFile = useWork(
    ["spec-file", source, specNames],
    isSpec && ((bench) => bench.readSpec(source, specNames)),
  );
  return {
    file: source?.file,
    drop: (file) => setSource(toSource(file)),
    table,
    specFile,
    specNames,
    setSpecNames,
    columnNames: specFile.value?.columns ?? table.summary?.columns.map(({ name }) => name),
  };
}
