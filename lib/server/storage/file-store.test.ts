import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../../test/support/server";
import { MAX_MODEL_BYTES } from "../../dock/model/limits";
import { DiskFiles } from "./embedded/disk-files";

const SHA256_OF_ABC = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";

async function open() {
  const folder = temporaryFolder();
  const files = new DiskFiles(folder);
  await files.prepare();
  return { folder, files, contents: () => readdirSync(folder, { recursive: true }).sort() };
}

test("a file is stored once, under its hash, and damage is noticed", async () => {
  const { folder, files, contents } = await open();
  await files.put(new Blob(["abc"]).stream());
  expect(await files.put(new Blob(["a", "bc"]).stream())).toEqual({ hash: SHA256_OF_ABC, bytes: 3 });
  expect(contents()).toEqual(["files", join("files", SHA256_OF_ABC), "incoming"]);
  expect(String(await files.read(SHA256_OF_ABC))).toBe("abc");
  writeFileSync(join(folder, "files", SHA256_OF_ABC), "abd");
  expect(await files.read(SHA256_OF_ABC)).toBeNull();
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
  const { files, contents } = await open();
  await expect(files.put(content())).rejects.toThrow(message);
  expect(contents()).toEqual(["files", "incoming"]);
});
