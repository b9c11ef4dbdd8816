import { readdirSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { overwriteFile, storedHashes } from "../../../test/support/damage";
import { decisionsOf, fill, overlapping } from "../../../test/support/history";
import { startDock, submit, temporaryFolder } from "../../../test/support/server";
import { EMBEDDED } from "../../../test/support/settings";
import { DiskFiles } from "../storage/embedded/disk-files";
import { backUp, restore } from "./backup";
import { checkDock } from "./check-dock";

const models = overlapping(10);
const start = (folder?) => startDock(folder, undefined, EMBEDDED);

test("a backup made in mid-stream restores to a dock that goes on to the same decisions", async () => {
  const { dock, admin, folder } = await start();
  const [backup, restored] = [temporaryFolder(), temporaryFolder()];
  await fill(admin, models.slice(0, 3));
  for (const model of models.slice(3)) await submit(admin, "plant", model);
  expect(await backUp(folder, backup)).toMatchObject({ files: { length: 10 }, lost: [] });
  await restore(backup, restored);
  const again = (await start(restored)).dock;
  await Promise.all([dock.queue.idle(), again.queue.idle()]);
  expect(await decisionsOf(again)).toEqual(await decisionsOf(dock));
  expect(await checkDock(again)).toMatchObject({ ok: true, files: 10 });
  await expect(restore(backup, folder)).rejects.toThrow("is not empty");
  expect((await checkDock(dock)).ok).toBe(true);
});

test("a backup mends a dock's damaged file, and a damaged backup is refused whole", async () => {
  const { dock, admin, folder } = await start();
  const [backup, target] = [temporaryFolder(), temporaryFolder()];
  await fill(admin, models.slice(0, 2));
  const [hash] = (await backUp(folder, backup)).files;
  await overwriteFile(dock, hash, "junk");
  expect((await backUp(folder, temporaryFolder())).lost).toEqual([hash]);
  expect(await checkDock(dock, { backup: new DiskFiles(backup) })).toMatchObject({
    ok: true,
    mended: { length: 1 },
  });
  expect((await checkDock(dock)).ok).toBe(true);

  for (const [path, message] of [
    ["dock.db", "database is missing or damaged"],
    [`files/${hash}`, `file ${hash} is missing or damaged`],
    ["backup.json", "newer version"],
  ]) {
    writeFileSync(join(backup, path), '{"version": 2}');
    await expect(restore(backup, target)).rejects.toThrow(message);
    expect(readdirSync(target)).toEqual([]);
  }
  await expect(restore(folder, target)).rejects.toThrow("no finished backup");
  await expect(backUp(target, temporaryFolder())).rejects.toThrow("holds no dock");
});

test("only an old file that no row knows is a stray", async () => {
  const { dock, admin, folder } = await start();
  await fill(admin, models.slice(0, 1));
  const { hash: old } = await dock.files.put(new Blob(["old"]).stream());
  for (const hash of await storedHashes(dock)) utimesSync(join(folder, "files", hash), 0, 0);
  await dock.files.put(new Blob(["new"]).stream());
  const before = await storedHashes(dock);
  expect(await checkDock(dock)).toMatchObject({ ok: true, strayFiles: 1 });
  await checkDock(dock, { removeStrays: true });
  expect(await storedHashes(dock)).toEqual(before.filter((hash) => hash !== old));
});
