import { z } from "zod";
import { layoutSchema } from "../../dock/space/layout";
import { kernelSchema } from "../../dock/spec/kernel";
import type { Spec } from "../../dock/spec/spec";
import { readOptionsSchema } from "../../dock/table/options";
import { callAside } from "../engine/aside";
import { DockError } from "../errors";
import { MAX_SENT_TABLE_BYTES } from "../fields";
import { operation } from "../operation";

const inputSchema = z.object({
  table: z.instanceof(Blob),
  readOptions: readOptionsSchema.optional(),
  columns: layoutSchema.shape.columns,
  kernel: kernelSchema.optional(),
});

export type SentTable = z.output<typeof inputSchema>;

/** For those who choose to send their rows. The rows stay in memory, and only until the spec is built. */
export const buildSpecFromRows = operation(
  { role: "reader", input: inputSchema },
  async ({ dock }, sent): Promise<Spec> => {
    if (sent.table.size > MAX_SENT_TABLE_BYTES) {
      const limit = MAX_SENT_TABLE_BYTES / 2 ** 20;
      throw new DockError(
        "too-large",
        `A table over ${limit} MB cannot be sent. Build its spec on your machine.`,
      );
    }
    return callAside(
      (signal) => dock.sideThread.call("specOfSentTable", sent, signal),
      "This table takes more time or memory than the dock allows. Build its spec on your machine.",
    );
  },
);
