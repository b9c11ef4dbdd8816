import { createHash } from "node:crypto";
import type { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { MAX_MODEL_BYTES } from "../../dock/model/limits";
import { DockError } from "../errors";
import { log } from "../log";

export interface StoredFile {
  /** SHA-256, in hexadecimal. */
  hash: string;
  bytes: number;
}

export type Chunks = AsyncIterable<Uint8Array>;

/** How far a download stays behind its check. A smaller file is verified before any of it is sent. */
const HELD_BACK_BYTES = 8 * 2 ** 20;

export function checkFileSize(bytes: number): void {
  if (bytes <= MAX_MODEL_BYTES) return;
  throw new DockError("too-large", `A model file can have at most ${MAX_MODEL_BYTES / 2 ** 20} MB.`);
}

export const DAMAGED = "The dock's copy of this model's file is missing or damaged. Upload it again.";

export class DamagedFile extends DockError {
  constructor(hash: string) {
    super("internal", DAMAGED);
    log.error({ hash }, "A stored file is missing or damaged");
  }
}

/** Model files, each named by the hash of its content and checked against it whenever it is read. */
export abstract class FileStore {
  /** Returns once the file would survive a power cut. It replaces a damaged copy. */
  abstract put(content: Chunks): Promise<StoredFile>;
  abstract has(hash: string): Promise<boolean>;
  abstract remove(hash: string): Promise<void>;
  abstract list(): AsyncIterable<{ hash: string; storedAt: Date }>;
  /** Throws when the files are out of reach. */
  abstract ping(): Promise<void>;
  /** The bytes as they are stored, or null when there are none. */
  protected abstract open(hash: string): Promise<Chunks | null>;

  /** Throws a DamagedFile in place of the last chunks, so that nobody receives the whole of a wrong file. */
  async *verified(hash: string): AsyncGenerator<Uint8Array> {
    const digest = createHash("sha256");
    const held: Uint8Array[] = [];
    let bytes = 0;
    for await (const chunk of (await this.open(hash)) ?? []) {
      if (bytes > HELD_BACK_BYTES) yield held.shift()!;
      digest.update(chunk);
      held.push(chunk);
      bytes += chunk.length;
    }
    if (digest.digest("hex") !== hash) throw new DamagedFile(hash);
    yield* held;
  }

  /** Null when the file is missing or damaged. */
  async read(hash: string): Promise<Uint8Array | null> {
    const chunks: Uint8Array[] = [];
    try {
      for await (const chunk of this.verified(hash)) chunks.push(chunk);
    } catch (error) {
      if (error instanceof DamagedFile) return null;
      throw error;
    }
    return Buffer.concat(chunks);
  }

  /** Waits for the first chunk, so that a fault found by then is a refusal and not a broken download. */
  async stream(hash: string): Promise<ReadableStream<Uint8Array>> {
    const chunks = this.verified(hash);
    const first = await chunks.next();
    return new ReadableStream({
      start: (controller) => controller.enqueue(first.value),
      async pull(controller) {
        const { done, value } = await chunks.next();
        if (done) controller.close();
        else controller.enqueue(value);
      },
      cancel: async () => void (await chunks.return(null)),
    });
  }
}

/** Writes an incoming file to `target`, within the limit on size, and says what it was. */
export async function receive(content: Chunks, target: Writable): Promise<StoredFile> {
  const digest = createHash("sha256");
  let bytes = 0;
  async function* measured(): Chunks {
    try {
      for await (const chunk of content) {
        bytes += chunk.length;
        checkFileSize(bytes);
        digest.update(chunk);
        yield chunk;
      }
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ECONNRESET") throw error;
      throw new DockError("invalid", "The file broke off on its way. Send it again.");
    }
    if (bytes === 0) throw new DockError("invalid", "The model file is empty.");
  }
  await pipeline(measured(), target);
  return { hash: digest.digest("hex"), bytes };
}
