import { z } from "zod";
import { DockError } from "../errors";
import { idSchema } from "../fields";
import { operation } from "../operation";
import { noSuchLearnware } from "./summary";

export interface Download {
  fileName: string;
  content: ReadableStream<Uint8Array>;
}

/** The file as it was uploaded. One that the dock has not read as a model goes only to its owner. */
export const downloadModel = operation(
  { role: "reader", input: z.object({ id: idSchema }) },
  async ({ dock: { db, files }, user }, { id }): Promise<Download> => {
    const row = await db.learnware.findUnique({ where: { id } });
    if (!row) throw noSuchLearnware(id);
    if ((row.state === "queued" || row.state === "failed") && row.ownerId !== user.id) {
      throw new DockError("forbidden", `Only its owner can download a ${row.state} upload.`);
    }
    return { fileName: row.fileName, content: await files.stream(row.fileHash) };
  },
);
