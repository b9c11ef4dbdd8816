import { useMemo, useState } from "react";
import type { Source } from "@/components/worker/open-files";
import { toSource } from "@/components/worker/use-work";
import type { Submission } from "@/lib/server/learnwares/submit-upload";
import { tableFor } from "./pair-files";

export type TableKind = "table" | "heldOut";
export type FileKind = "model" | TableKind;

/** One model of those dropped, with its tables. */
export interface Entry {
  model: Source;
  table: Source | undefined;
  heldOut: Source | undefined;
  outcome: Submission | "skipped" | undefined;
}

export interface Batch {
  dropped: Record<FileKind, Source[]>;
  entries: Entry[];
  /** The first that is neither submitted nor skipped. Before any model is dropped, only its table. */
  current: Partial<Entry>;
  /** Whether there is more than one file of some kind. */
  several: boolean;
  drop(kind: FileKind, files: File[]): void;
  amend(model: Source, changes: Partial<Entry>): void;
}

/** The files on the upload page. Their models go through its steps one after another. */
export function useBatch(): Batch {
  const [dropped, setDropped] = useState<Batch["dropped"]>({ model: [], table: [], heldOut: [] });
  const [amended, setAmended] = useState<Record<number, Partial<Entry>>>({});
  const paired = useMemo(
    () =>
      dropped.model.map((model) => ({
        model,
        table: tableFor(model, dropped.model, dropped.table),
        heldOut: tableFor(model, dropped.model, dropped.heldOut),
        outcome: undefined,
      })),
    [dropped],
  );
  const entries = paired.map((entry): Entry => ({ ...entry, ...amended[entry.model.id] }));

  function drop(kind: FileKind, files: File[]): void {
    const sources = files.map((file) => ({ ...toSource(file), slot: kind === "heldOut" ? kind : undefined }));
    // Held-out rows belong with the training tables that they were held out of.
    setDropped((before) => ({ ...before, ...(kind === "table" && { heldOut: [] }), [kind]: sources }));
    setAmended((before) =>
      Object.fromEntries(
        Object.entries(before).map(([id, { outcome, table }]) => [
          id,
          kind === "heldOut" && table ? { outcome, table } : { outcome },
        ]),
      ),
    );
  }
  return {
    dropped,
    entries,
    current:
      entries.length === 0 ? { table: dropped.table.at(0) } : (entries.find(({ outcome }) => !outcome) ?? {}),
    several: Object.values(dropped).some(({ length }) => length > 1),
    drop,
    amend: ({ id }, changes) => setAmended((before) => ({ ...before, [id]: { ...before[id], ...changes } })),
  };
}
