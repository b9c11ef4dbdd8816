import { mkdtemp, rm, truncate, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { fixturePath } from "../../test/support/shared";
import { Refusal } from "../dock/refusal";
import { readTable } from "../dock/table/read";
import { openFile } from "./file";

test("a path opens as a Blob of its bytes", async () => {
  expect(await (await openFile(fixturePath("tables", "orchard.csv"))).slice(0, 7).text()).toBe("variety");
});

test.each([
  [fixturePath("tables", "absent.csv"), "there is no such file"],
  [fixturePath("tables"), "it is a folder"],
])("%s is refused with its cause", async (path, cause) => {
  await expect(openFile(path)).rejects.toEqual(new Refusal(`Cannot read ${path}: ${cause}.`));
});

test("a file over 4 GB is never cut short", async () => {
  const folder = await mkdtemp(join(tmpdir(), "dock-file-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const path = join(folder, "sparse.csv");
  await writeFile(path, "a\n1\n");
  await truncate(path, 2 ** 32 + 4);
  await expect(openFile(path).then(readTable)).rejects.toThrow("limit");
});
