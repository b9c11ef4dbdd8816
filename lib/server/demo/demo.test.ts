import { expect, test, vi } from "vitest";
import { newSpace, startDock, trained, upload } from "../../../test/support/server";
import { identify } from "../accounts/identify";
import { needsSetup } from "../accounts/needs-setup";
import { Prisma } from "../generated/client";
import { getLearnware } from "../learnwares/get-learnware";
import { listLearnwares } from "../learnwares/list-learnwares";
import { DIAMONDS } from "./diamonds";
import { getDemo } from "./get-demo";
import { createDemoLink, enterDemo } from "./link";
import { removeDemo } from "./remove-demo";
import { selectRows } from "./rows";
import { DEMO_SPACES } from "./spaces";
import { startDemo } from "./start-demo";

// The whole demo takes too long for a unit test, so these stop it early.

async function fillTo(admin, count) {
  await startDemo(admin, {});
  const enough = async () => expect((await getDemo(admin, {})).decided).toBeGreaterThanOrEqual(count);
  await vi.waitFor(enough, { timeout: 100_000, interval: 200 });
}

async function rowCounts({ db }) {
  const names = Object.keys(Prisma.ModelName).map((name) => name[0].toLowerCase() + name.slice(1));
  return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await db[name].count()])));
}

async function enter(dock, path) {
  const cookies = await enterDemo(dock, path.split("/").at(-1));
  return identify(dock, new Headers({ cookie: cookies.map((line) => line.split(";")[0]).join("; ") }));
}

test("no model is tried on rows that it learned from", () => {
  for (const space of DEMO_SPACES) {
    for (const { training, heldOut } of space.uploads.filter((_, at) => at % 10 === 0)) {
      const [learned, tried] = [new Set(selectRows(space, training)), selectRows(space, heldOut)];
      expect(tried.length).toBeGreaterThan(50);
      expect(tried.filter((row) => learned.has(row))).toEqual([]);
    }
  }
});

test(
  "it goes on where it stopped, and its removal leaves the dock as it was",
  { timeout: 240_000 },
  async () => {
    const { dock, admin, developer } = await startDock();
    const real = await upload(developer, newSpace(), trained(0, 1));
    const before = await rowCounts(dock);

    await fillTo(admin, 4);
    await dock.demo.stop();
    await fillTo(admin, (await getDemo(admin, {})).decided + 6);
    const { items } = await listLearnwares(admin, { space: DIAMONDS.name });
    const names = items.toSorted((a, b) => a.id - b.id).map(({ name }) => name);
    expect(names).toEqual(DIAMONDS.uploads.slice(0, names.length).map(({ name }) => name));
    const { fileHash } = await dock.db.learnware.findUnique({ where: { id: items[0].id } });

    // It is still filling.
    expect(await removeDemo(admin, {})).toEqual({ setupPath: null });
    await dock.queue.idle();
    expect(await rowCounts(dock)).toEqual(before);
    expect([await dock.files.has(fileHash), await dock.files.has(real.fileHash)]).toEqual([false, true]);
    expect((await getLearnware(developer, { id: real.id })).state).toBe("active");
    expect((await getDemo(admin, {})).state).toBe("absent");
  },
);

test("it never takes over a real space", async () => {
  const { admin, developer } = await startDock();
  await upload(developer, { ...newSpace(), name: DIAMONDS.name }, trained(0, 1));
  await expect(startDemo(admin, {})).rejects.toMatchObject({ code: "conflict" });
});

test("its link works once, leaves no password, and makes an admin only of a dock that has none", async () => {
  const { dock } = await startDock();
  await expect(enter(dock, await createDemoLink(dock, false))).rejects.toThrow("expired");
  const path = await createDemoLink(dock, true);
  await expect(enter(dock, "/demo/guess")).rejects.toThrow("expired");
  expect((await enter(dock, path)).user).toMatchObject({ name: "Guest", role: "developer" });
  await expect(enter(dock, path)).rejects.toThrow("has been used");
  expect(await dock.db.account.count()).toBe(0);

  await dock.db.user.delete({ where: { id: "admin" } });
  const guest = await enter(dock, await createDemoLink(dock, false));
  expect(guest.user.role).toBe("admin");
  expect(await needsSetup(dock)).toBe(true);
  expect((await removeDemo(guest, {})).setupPath).toMatch(/^\/join\//);
  expect(await dock.db.user.count({ where: { demo: true } })).toBe(0);
});
