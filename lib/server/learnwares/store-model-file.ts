import { z } from "zod";
import { DockError } from "../errors";
import { operation } from "../operation";
import { checkFileSize, type StoredFile } from "../storage/file-store";

const inputSchema = z.object({
  content: z.instanceof(ReadableStream<Uint8Array>),
  /** Lets a file that is too large be refused before it is sent. */
  announcedBytes: z.number().default(0),
});

/** An upload's first step. It answers once the bytes are safe on disk; `submitUpload` takes the hash. */
export const storeModelFile = operation(
  { role: "developer", input: inputSchema },
  async ({ dock: { db, files }, user }, { content, announcedBytes }): Promise<StoredFile> => {
    checkFileSize(announcedBytes);
    const { hash, bytes } = await files.put(content);
    const key = { userId: user.id, hash };
    await db.$transaction(async (tx) => {
      if (!(await files.has(hash)))
        throw new DockError("unavailable", "The same file was being purged. Send it again.");
      const update = { bytes, createdAt: new Date() };
      await tx.modelFile.upsert({ where: { userId_hash: key }, create: { ...key, ...update }, update });
    });
    return { hash, bytes };
  },
);
