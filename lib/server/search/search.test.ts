import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { LAYOUT, newSpace, startDock, trained, upload } from "../../../test/support/server";
import { buildSpec } from "../../dock/spec/build";
import { readTable } from "../../dock/table/read";
import { MAX_SENT_TABLE_BYTES } from "../fields";
import { buildSpecFromRows } from "./build-spec-from-rows";
import { searchSpace } from "./search-space";

const { columns } = LAYOUT;
const table = new Blob([
  "x,y\n",
  ...Array.from({ length: 200 }, (_, row) => `${row / 100},${((row * 37) % 101) / 101}\n`),
]);

test("sent rows give the spec that the user's machine would, and neither rows nor spec are stored", async () => {
  const { developer, reader, folder } = await startDock();
  await upload(developer, newSpace(), trained(0, 2));
  const written = () =>
    readdirSync(folder, { recursive: true })
      .filter((name) => !name.endsWith("-shm"))
      .map((name) => [name, statSync(join(folder, name)).mtimeMs]);
  const before = written();
  const spec = await buildSpecFromRows(reader, { table, columns });
  expect(spec).toEqual(buildSpec(await readTable(table), { columns }));
  expect((await searchSpace(reader, { space: "plant", spec })).matches).toHaveLength(1);
  expect(written()).toEqual(before);
});

test("a sent table that will not do is refused by cause", async () => {
  const { reader } = await startDock();
  await expect(buildSpecFromRows(reader, { table: new Blob(["x,z\n1,2\n"]), columns })).rejects.toThrow(
    'no column "y"',
  );
  const large = new Blob([new Uint8Array(MAX_SENT_TABLE_BYTES + 1)]);
  await expect(buildSpecFromRows(reader, { table: large, columns })).rejects.toMatchObject({
    code: "too-large",
  });
});
