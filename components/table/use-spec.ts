import { useStateFor } from "@/components/ui/use-state-for";
import { useWork, type Work } from "@/components/worker/use-work";
import { buildSpecFromRowsAction } from "@/app/actions/search";
import { unwrap } from "@/components/ui/unwrap";
import type { SpaceColumn } from "@/lib/dock/space/layout";
import type { Kernel } from "@/lib/dock/spec/kernel";
import type { Spec } from "@/lib/dock/spec/spec";
import { MAX_SENT_TABLE_BYTES } from "@/lib/server/fields";
import type { TableState } from "./use-table";

export interface SpecState {
  value: Spec | undefined;
  work: Work<Spec>;
  /** Whether the user has sent this table's rows to the dock. */
  rowsSent: boolean;
  /** Builds the spec on the dock's server instead. Absent when the table cannot be sent. */
  sendRows: (() => Promise<void>) | undefined;
}

/** The spec of a table for a space's columns, built in the worker as soon as both are known. */
export function useSpec(
  table: TableState,
  space: { columns: SpaceColumn[]; kernel: Kernel | null } | undefined,
): SpecState {
  const source = table.work.value && table.source;
  const key = ["spec", source, space];
  const work = useWork(
    key,
    source && space && ((bench, onProgress) => bench.buildSpec(source, space, onProgress)),
  );
  const [fromServer, setFromServer] = useStateFor<Spec | undefined>(key, undefined);
  const [rowsSent, setRowsSent] = useStateFor([table.source?.id], false);

  const sendable = source && space && source.file.size <= MAX_SENT_TABLE_BYTES;
  async function sendRows(): Promise<void> {
    const { file, options } = source!;
    setRowsSent(true);
    const input = {
      table: file,
      readOptions: options,
      columns: space!.columns,
      kernel: space!.kernel ?? undefined,
    };
    setFromServer(await unwrap(buildSpecFromRowsAction(input)));
  }
  return { value: fromServer ?? work.value, work, rowsSent, sendRows: sendable ? sendRows : undefined };
}
