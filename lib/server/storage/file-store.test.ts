import { randomBytes } from "node:crypto";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { overwriteFile, storedHashes } from "../../../test/support/damage";
import { newSpace, startDock, trained, upload } from "../../../test/support/server";
import { MAX_MODEL_BYTES } from "../../dock/model/limits";
import { downloadModel } from "../learnwares/download-model";
import { storeModelFile } from "../learnwares/store-model-file";
import { beginRemoval, freeFiles, resumeRemovals } from "./free-files";

const SHA256_OF_ABC = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
const streamOf = (...parts) => new Blob(parts).stream();

test("a file is stored once, under its hash, and sending it again mends damage", async () => {
  const { dock } = await startDock();
  const { files } = dock;
  expect(await files.read(SHA256_OF_ABC)).toBeNull();
  await files.put(streamOf("abc"));
  expect(await files.put(streamOf("a", "bc"))).toEqual({ hash: SHA256_OF_ABC, bytes: 3 });
  expect(await storedHashes(dock)).toEqual([SHA256_OF_ABC]);
  await overwriteFile(dock, SHA256_OF_ABC, "abd");
  expect(await files.read(SHA256_OF_ABC)).toBeNull();
  await files.put(streamOf("abc"));
  expect(String(await files.read(SHA256_OF_ABC))).toBe("abc");
});

test("a damaged file is refused as a download", async () => {
  const { dock, admin } = await startDock();
  const { id, fileHash } = await upload(admin, newSpace(), trained(0, 1));
  await overwriteFile(dock, fileHash, trained(0, 2).bytes);
  await expect(downloadModel(admin, { id })).rejects.toThrow("missing or damaged");
});

test("a large file streams whole, and breaks off before its end when it is damaged", async () => {
  const { dock } = await startDock();
  const content = randomBytes(20 * 2 ** 20);
  const { hash } = await dock.files.put(streamOf(content));
  expect(content.equals(await new Response(await dock.files.stream(hash)).bytes())).toBe(true);

  content[5] ^= 1;
  await overwriteFile(dock, hash, content);
  let received = 0;
  const counter = new WritableStream({ write: ({ length }) => void (received += length) });
  await expect((await dock.files.stream(hash)).pipeTo(counter)).rejects.toThrow("missing or damaged");
  expect(received).toBeGreaterThan(0);
  expect(received).toBeLessThan(content.length);
});

test.each([
  ["is empty", async function* () {}, "empty"],
  [
    "passes the limit",
    async function* () {
      yield new Uint8Array(1);
      yield new Uint8Array(MAX_MODEL_BYTES);
    },
    "at most 256 MB",
  ],
  [
    "breaks off",
    async function* () {
      yield new Uint8Array(1);
      throw Object.assign(new Error("aborted"), { code: "ECONNRESET" });
    },
    "broke off",
  ],
])("a file that %s leaves nothing behind", async (_, content, message) => {
  const { dock, folder } = await startDock();
  await expect(dock.files.put(content())).rejects.toThrow(message);
  expect(await storedHashes(dock)).toEqual([]);
  if (!dock.settings.services) expect(readdirSync(join(folder, "incoming"))).toEqual([]);
});

test("a file cannot be claimed while a stalled process is about to delete it", async () => {
  const { dock, admin } = await startDock();
  const { db, files } = dock;
  const send = () => storeModelFile(admin, { content: streamOf("abc") });
  await send();
  expect(await freeFiles(db, files)).toBe(0);
  await db.modelFile.updateMany({ data: { createdAt: new Date(0) } });
  expect(await db.$transaction((tx) => beginRemoval(tx, SHA256_OF_ABC))).toBe(true);
  await expect(send()).rejects.toMatchObject({ code: "unavailable" });

  await resumeRemovals(db, files, 0);
  expect(await storedHashes(dock)).toEqual([]);
  await send();
  await resumeRemovals(db, files, 0);
  expect(await storedHashes(dock)).toEqual([SHA256_OF_ABC]);
});
