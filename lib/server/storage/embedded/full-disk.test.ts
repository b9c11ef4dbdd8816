import { createWriteStream, existsSync } from "node:fs";
import { expect, test } from "vitest";
import { newSpace, startDock, submit, trained, upload } from "../../../../test/support/server";
import { EMBEDDED } from "../../../../test/support/settings";
import { toResult } from "../../errors";
import { checkDock } from "../../maintenance/check-dock";
import { receive } from "../file-store";

const FULL = { ok: false, error: { code: "unavailable", message: expect.stringContaining("disk is full") } };

test.skipIf(!existsSync("/dev/full"))("a file that finds no room is refused by that cause", async () => {
  expect(
    await toResult(() => receive(new Blob(["abc"]).stream(), createWriteStream("/dev/full"))),
  ).toMatchObject(FULL);
});

test("an upload that finds the database full is refused whole, and the next goes through once there is room", async () => {
  const { dock, admin } = await startDock(undefined, undefined, EMBEDDED);
  await upload(admin, newSpace(), trained(0, 1));
  const model = { ...trained(5, 6), card: { description: "long ".repeat(3900) } };
  await dock.db.$queryRaw`PRAGMA max_page_count=1`;
  expect(await toResult(() => submit(admin, "plant", model))).toMatchObject(FULL);
  await dock.db.$queryRaw`PRAGMA max_page_count=1000000`;
  expect(await upload(admin, "plant", model)).toMatchObject({ id: 2, state: "active" });
  expect((await checkDock(dock)).faults).toEqual([]);
});
