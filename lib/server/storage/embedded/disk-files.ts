import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createReadStream, createWriteStream, existsSync, statSync } from "node:fs";
import { access, constants, mkdir, readdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { type Chunks, FileStore, receive, type StoredFile } from "../file-store";
import { sync } from "./data-folder";

export class DiskFiles extends FileStore {
  private readonly stored: string;
  private readonly incoming: string;

  constructor(folder: string) {
    super();
    this.stored = join(folder, "files");
    this.incoming = join(folder, "incoming");
  }

  /** Makes the folders, and drops what an earlier run left half received. */
  async prepare(): Promise<void> {
    await rm(this.incoming, { recursive: true, force: true });
    await mkdir(this.incoming);
    await mkdir(this.stored, { recursive: true });
  }

  async put(content: Chunks): Promise<StoredFile> {
    const partial = join(this.incoming, randomUUID());
    try {
      const target = createWriteStream(partial, { flush: true, highWaterMark: 4 * 2 ** 20 });
      await once(target, "ready");
      const file = await receive(content, target);
      await rename(partial, join(this.stored, file.hash));
      await sync(this.stored);
      return file;
    } finally {
      await rm(partial, { force: true });
    }
  }

  async has(hash: string): Promise<boolean> {
    return existsSync(join(this.stored, hash));
  }

  async remove(hash: string): Promise<void> {
    await rm(join(this.stored, hash), { force: true });
  }

  async *list(): AsyncIterable<{ hash: string; storedAt: Date }> {
    for (const hash of await readdir(this.stored)) {
      const found = statSync(join(this.stored, hash), { throwIfNoEntry: false });
      if (found) yield { hash, storedAt: found.mtime };
    }
  }

  ping(): Promise<void> {
    return access(this.stored, constants.W_OK);
  }

  protected async open(hash: string): Promise<Chunks | null> {
    return (await this.has(hash))
      ? createReadStream(join(this.stored, hash), { highWaterMark: 2 ** 18 })
      : null;
  }
}
