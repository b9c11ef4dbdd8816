import { z } from "zod";
import { DockError } from "../errors";
import { idSchema } from "../fields";
import { operation } from "../operation";
import { requireLearnware } from "./stored-learnware";
import { namesOf } from "./summary";

export interface Download {
  fileName: string;
  fileHash: string;
  bytes: number;
  content: ReadableStream<Uint8Array>;
}

/** The file as it was uploaded, and never another. One that the dock has not read as a model goes only to its owner. */
export const downloadModel = operation(
  { role: "reader", input: z.object({ id: idSchema }) },
  async ({ dock: { db, files, replicas }, user }, { id }): Promise<Download> => {
    const { state, ownerId, purgedAt, erasedEvent, space, fileName, fileHash, bytes } =
      await requireLearnware(db, user, id);
    if ((state === "queued" || state === "failed") && ownerId !== user.id) {
      throw new DockError("forbidden", `Only its owner can download a ${state} upload.`);
    }
    if (purgedAt) {
      const standIn = (await replicas.current(space)).standIn(id);
      const successor = standIn === null ? null : (await namesOf(db, [standIn]))[standIn];
      throw new DockError(
        "gone",
        `This file was ${erasedEvent === null ? "purged" : "erased by its owner"}.` +
          (successor
            ? ` Its successor is ${successor.name} v${successor.version} (number ${successor.id}).`
            : ""),
      );
    }
    return { fileName, fileHash, bytes, content: await files.stream(fileHash) };
  },
);
