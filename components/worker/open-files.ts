import { checkModelSize } from "@/lib/dock/model/limits";
import type { Model } from "@/lib/dock/model/model";
import { readModel } from "@/lib/dock/model/read";
import type { ReadOptions } from "@/lib/dock/table/options";
import { type FileTable, readTable } from "@/lib/dock/table/read";
import { graphRunner } from "./graph-runner";

/** A dropped file. Each message brings a new copy of the handle, so `id` says when it is the same one. */
export interface Source {
  id: number;
  file: File;
  /** Tables in different slots stay open side by side. */
  slot?: string;
}

export interface TableSource extends Source {
  options: ReadOptions;
}

export type OnProgress = (share: number) => void;

// Every call names its files, and only the last model and each slot's last table are kept. So a worker that was
// stopped loses nothing that the next one cannot read again.
const lastTables = new Map<
  Source["slot"],
  { key: string; table: Promise<FileTable>; controller: AbortController }
>();
let lastModel: { id: number; model: Promise<Model> } | undefined;

export function openTable(
  { id, file, slot, options }: TableSource,
  onProgress?: OnProgress,
): Promise<FileTable> {
  const key = JSON.stringify([id, options]);
  if (lastTables.get(slot)?.key !== key) {
    lastTables.get(slot)?.controller.abort();
    const controller = new AbortController();
    // The reader bounds a sample's cells, and with them the tab's memory.
    const table = readTable(file, { ...options, sample: Infinity, signal: controller.signal, onProgress });
    lastTables.set(slot, { key, table, controller });
  }
  return lastTables.get(slot)!.table;
}

export function openModel({ id, file }: Source): Promise<Model> {
  if (lastModel?.id !== id) {
    checkModelSize(file.size);
    lastModel = {
      id,
      model: file.arrayBuffer().then((buffer) => readModel(new Uint8Array(buffer), { runner: graphRunner })),
    };
  }
  return lastModel.model;
}
