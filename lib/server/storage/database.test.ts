// What operations rely on, whichever database they run on.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { startDock } from "../../../test/support/server";
import { containing } from "./containing";

const addUser = (db, id) => db.user.create({ data: { id, name: id, email: id } });
const added = async (db, name?) =>
  (await db.user.findMany({ where: { role: "reader", id: { not: "reader" }, name } }))
    .map(({ id }) => id)
    .sort();

test("a write made while another transaction rolls back is kept", async () => {
  const { db } = (await startDock()).dock;
  let outside;
  const doomed = db.$transaction(async (tx) => {
    await addUser(tx, "undone");
    outside = addUser(db, "kept").then();
    await sleep(50);
    throw new Error("undo");
  });
  await expect(doomed).rejects.toThrow("undo");
  await outside;
  expect(await added(db)).toEqual(["kept"]);
});

test("contended transactions all commit, one after another", async () => {
  const { db } = (await startDock()).dock;
  await Promise.all(
    Array.from({ length: 100 }, () => db.$transaction(async (tx) => addUser(tx, `${await tx.user.count()}`))),
  );
  expect(await added(db)).toHaveLength(100);
});

test("a snapshot sees one moment and holds up no writer", async () => {
  const { db, snapshots } = (await startDock()).dock;
  await snapshots.$transaction(async (tx) => {
    expect(await added(tx)).toEqual([]);
    await db.$transaction((other) => addUser(other, "later"));
    expect(await added(tx)).toEqual([]);
  });
  expect(await added(snapshots)).toEqual(["later"]);
});

test("references are enforced, and sums pass 32 bits", async () => {
  const { db } = (await startDock()).dock;
  const add = (userId) => db.modelFile.create({ data: { userId, hash: "", bytes: 2e9 } });
  await expect(add("nobody")).rejects.toThrow(/Foreign key/);
  for (const userId of ["admin", "developer", "reader"]) await add(userId);
  expect(await db.modelFile.aggregate({ _sum: { bytes: true } })).toEqual({ _sum: { bytes: 6e9 } });
});

test("text is searched for literally, in either case", async () => {
  const { db, settings } = (await startDock()).dock;
  for (const name of ["50% Off", "500 off", "a_b", "a\\b"]) await addUser(db, name);
  const find = (text) => added(db, containing(settings, text));
  expect(await find("0% off")).toEqual(["50% Off"]);
  expect(await find("_")).toEqual(["a_b"]);
  expect(await db.$transaction((tx) => added(tx, containing(settings, "\\")))).toEqual(["a\\b"]);
});
