import { Uint8ArrayReader, ZipReader, type FileEntry } from "@zip.js/zip.js/lib/zip-core-native.js";
import { Refusal } from "../refusal";
import { quoted } from "../table/names";
import { megabytes } from "./limits";
import { damaged } from "./refusals";

const MAX_ENTRIES = 10_000;

/** A zip in memory. Paths only ever name its entries, and nothing is unpacked until it is asked for. */
export class Zip {
  private constructor(private readonly entries: Map<string, FileEntry>) {}

  static async open(bytes: Uint8Array): Promise<Zip> {
    const entries = new Map<string, FileEntry>();
    let count = 0;
    await orDamaged(async () => {
      for await (const entry of new ZipReader(new Uint8ArrayReader(bytes)).getEntriesGenerator()) {
        if (++count > MAX_ENTRIES) throw new Refusal(`The zip holds more than ${MAX_ENTRIES} files.`);
        if (!entry.directory) entries.set(entry.filename.replaceAll("\\", "/"), entry);
      }
    });
    return new Zip(entries);
  }

  get paths(): string[] {
    return [...this.entries.keys()];
  }

  /** Stops as soon as an entry outgrows its stated size, so a lie about that costs no time. */
  async read(path: string, limit: number): Promise<Uint8Array> {
    const entry = this.entries.get(path);
    if (!entry) throw new Refusal(`The zip has no file ${quoted(path)}.`);
    if (entry.uncompressedSize > limit) {
      throw new Refusal(
        `${quoted(path)} unpacks to ${megabytes(entry.uncompressedSize)}, and the limit is ${megabytes(limit)}.`,
      );
    }
    const bytes = new Uint8Array(entry.uncompressedSize);
    let length = 0;
    const sink = new WritableStream<Uint8Array>({
      write(chunk) {
        bytes.set(chunk, length);
        length += chunk.length;
      },
    });
    await orDamaged(() => entry.getData(sink, { checkCrc32: true, useWebWorkers: false }));
    return bytes;
  }
}

async function orDamaged(work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : damaged("the zip is malformed, truncated or locked by a password");
  }
}
