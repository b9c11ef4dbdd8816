import { z } from "zod";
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
    await db.modelFile.upsert({ where: { userId_hash: key }, create: { ...key, bytes }, update: { bytes } });
    return { hash, bytes };
  },
);
