import { randomUUID } from "node:crypto";
import { open, unlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Writable } from "node:stream";
import { NoSuchKey, NotFound, paginateListObjectsV2, S3 } from "@aws-sdk/client-s3";
import { DockError } from "../../errors";
import { log } from "../../log";
import type { Bucket } from "../../settings";
import { type Chunks, FileStore, receive, type StoredFile } from "../file-store";

const PREFIX = "files/";

function outage(err: unknown): never {
  log.error({ err }, "A request to S3 failed");
  const error = new DockError(
    "unavailable",
    "The dock cannot reach its file store for now. Try again shortly.",
    2,
  );
  throw Object.assign(error, { cause: err });
}

const unlessMissing = (error: unknown): null =>
  error instanceof NoSuchKey || error instanceof NotFound ? null : outage(error);

export class S3Files extends FileStore {
  readonly client: S3;
  private readonly bucket: string;

  constructor({ name, region, endpoint, credentials }: Bucket) {
    super();
    this.bucket = name;
    this.client = new S3({
      region,
      endpoint,
      credentials,
      // Servers other than Amazon's seldom have a host name for each bucket.
      forcePathStyle: endpoint !== undefined,
      // We check each file against its SHA-256 ourselves.
      responseChecksumValidation: "WHEN_REQUIRED",
      requestHandler: { connectionTimeout: 5000, socketTimeout: 30_000 },
    });
  }

  /** A file's name is known only at its end, so it passes through a temporary file. */
  async put(content: Chunks): Promise<StoredFile> {
    const path = join(tmpdir(), `dock-${randomUUID()}`);
    const spool = await open(path, "wx+", 0o600);
    try {
      // With no name, it cannot outlast this process.
      await unlink(path);
      const write = (chunk: Uint8Array, _: unknown, done: (error?: Error) => void): void =>
        void spool.appendFile(chunk).then(() => done(), done);
      const file = await receive(content, new Writable({ write }));
      const Body = spool.createReadStream({ start: 0 });
      const ChecksumSHA256 = Buffer.from(file.hash, "hex").toString("base64");
      await this.client
        .putObject({ ...this.address(file.hash), Body, ContentLength: file.bytes, ChecksumSHA256 })
        .catch(outage)
        .finally(() => Body.destroy());
      return file;
    } finally {
      await spool.close();
    }
  }

  async has(hash: string): Promise<boolean> {
    return (await this.client.headObject(this.address(hash)).catch(unlessMissing)) !== null;
  }

  async remove(hash: string): Promise<void> {
    await this.client.deleteObject(this.address(hash)).catch(outage);
  }

  async *list(): AsyncIterable<{ hash: string; storedAt: Date }> {
    const pages = paginateListObjectsV2({ client: this.client }, { Bucket: this.bucket, Prefix: PREFIX });
    for await (const { Contents = [] } of pages)
      for (const { Key, LastModified } of Contents)
        yield { hash: Key!.slice(PREFIX.length), storedAt: LastModified! };
  }

  async ping(): Promise<void> {
    await this.client.headBucket({ Bucket: this.bucket });
  }

  protected async open(hash: string): Promise<Chunks | null> {
    const found = await this.client.getObject(this.address(hash)).catch(unlessMissing);
    async function* chunks(): Chunks {
      try {
        yield* found!.Body as Chunks;
      } catch (error) {
        outage(error);
      }
    }
    return found && chunks();
  }

  private address(hash: string): { Bucket: string; Key: string } {
    return { Bucket: this.bucket, Key: PREFIX + hash };
  }
}
