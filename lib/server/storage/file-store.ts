import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createWriteStream, existsSync } from "node:fs";
import { mkdir, open, readFile, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { MAX_MODEL_BYTES } from "../../dock/model/limits";
import { DockError, type ErrorCode } from "../errors";

export interface StoredFile {
  /** SHA-256, in hexadecimal. */
  hash: string;
  bytes: number;
}

const CAUSES = new Map<unknown, [ErrorCode, string]>([
  ["ECONNRESET", ["invalid", "The file broke off on its way. Send it again."]],
  ["ENOSPC", ["internal", "The dock's disk is full. Tell an admin."]],
]);

export function checkFileSize(bytes: number): void {
  if (bytes <= MAX_MODEL_BYTES) return;
  throw new DockError("too-large", `A model file can have at most ${MAX_MODEL_BYTES / 2 ** 20} MB.`);
}

/** Model files, each named by the hash of its content. */
export class FileStore {
  private readonly stored: string;
  private readonly incoming: string;

  constructor(folder: string) {
    this.stored = join(folder, "files");
    this.incoming = join(folder, "incoming");
  }

  /** Makes the folders, and drops what an earlier run left half received. */
  async prepare(): Promise<void> {
    await rm(this.incoming, { recursive: true, force: true });
    await mkdir(this.incoming);
    await mkdir(this.stored, { recursive: true });
  }

  /** Returns once both the bytes and their name would survive a power cut. */
  async put(content: AsyncIterable<Uint8Array>): Promise<StoredFile> {
    const digest = createHash("sha256");
    let bytes = 0;
    async function* measured(): AsyncIterable<Uint8Array> {
      for await (const chunk of content) {
        bytes += chunk.length;
        checkFileSize(bytes);
        digest.update(chunk);
        yield chunk;
      }
      if (bytes === 0) throw new DockError("invalid", "The model file is empty.");
    }

    const partial = join(this.incoming, randomUUID());
    try {
      const file = createWriteStream(partial, { flush: true, highWaterMark: 4 * 2 ** 20 });
      await once(file, "ready");
      await pipeline(measured(), file);
      const hash = digest.digest("hex");
      await rename(partial, join(this.stored, hash));
      await syncFolder(this.stored);
      return { hash, bytes };
    } catch (error) {
      const cause = CAUSES.get((error as NodeJS.ErrnoException).code);
      throw cause ? new DockError(...cause) : error;
    } finally {
      await rm(partial, { force: true });
    }
  }

  /** Null when the file is missing or damaged. */
  async read(hash: string): Promise<Uint8Array | null> {
    const path = join(this.stored, hash);
    const content = existsSync(path) ? await readFile(path) : null;
    return content && createHash("sha256").update(content).digest("hex") === hash ? content : null;
  }

  async has(hash: string): Promise<boolean> {
    return existsSync(join(this.stored, hash));
  }

  async remove(hash: string): Promise<void> {
    await rm(join(this.stored, hash), { force: true });
  }

  async stream(hash: string): Promise<ReadableStream<Uint8Array>> {
    const file = await open(join(this.stored, hash));
    return Readable.toWeb(file.createReadStream()) as ReadableStream<Uint8Array>;
  }
}

async function syncFolder(path: string): Promise<void> {
  // Windows cannot open a folder to sync it.
  if (process.platform === "win32") return;
  const folder = await open(path);
  await folder.sync().finally(() => folder.close());
}
