import { z } from "zod";
import { isRefusal } from "../errors";
import { checkByteRoom } from "../limits/quotas";
import { operation } from "../operation";
import { checkFileSize, type StoredFile } from "../storage/file-store";
import { freeFile, requireStored } from "../storage/free-files";

/** A smaller file arrives in less time than it takes to add up an account's files twice. */
const WORTH_SAVING_BYTES = 2 ** 20;

const inputSchema = z.object({
  content: z.instanceof(ReadableStream<Uint8Array>),
  /** Lets a file that is too large be refused before it is sent. */
  announcedBytes: z.int().min(0).default(0),
});

/** An upload's first step. It answers once the bytes are safe on disk; `submitUpload` takes the hash. */
export const storeModelFile = operation(
  { role: "developer", input: inputSchema },
  async ({ dock: { db, files }, user: { id: userId } }, { content, announcedBytes }): Promise<StoredFile> => {
    checkFileSize(announcedBytes);
    // One of the same size may be the same file again, which takes no more room.
    if (
      announcedBytes > WORTH_SAVING_BYTES &&
      (await db.modelFile.count({ where: { userId, bytes: announcedBytes } })) === 0
    )
      await checkByteRoom(db, userId, announcedBytes);
    const { hash, bytes } = await files.put(content);
    const key = { userId, hash };
    try {
      await db.$transaction(async (tx) => {
        await requireStored(tx, files, hash);
        if ((await tx.modelFile.count({ where: key })) === 0) await checkByteRoom(tx, userId, bytes);
        const update = { bytes, createdAt: new Date() };
        await tx.modelFile.upsert({ where: { userId_hash: key }, create: { ...key, ...update }, update });
      });
    } catch (error) {
      // A file beyond the quota must not stay, unless somebody else needs it.
      if (isRefusal(error) && error.code !== "unavailable") await freeFile(db, files, hash);
      throw error;
    }
    return { hash, bytes };
  },
);
