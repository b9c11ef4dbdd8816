import { decode, encode } from "@msgpack/msgpack";
import { expect, test } from "vitest";
import { overwriteFile } from "../../../test/support/damage";
import { fill, overlapping } from "../../../test/support/history";
import { startDock, upload } from "../../../test/support/server";
import { packLosses, packOutputs, unpackLosses, unpackOutputs } from "../../dock/space/packing";
import { requireSpace } from "../spaces/stored-space";
import { checkDock } from "./check-dock";

const models = overlapping(14);

test("each kind of damage to a tree or an index is found, and rebuilt under a running dock", async () => {
  const { dock, admin } = await startDock();
  const { db } = dock;
  await fill(admin, models);
  expect(await checkDock(dock)).toMatchObject({ ok: true, spaces: 1, files: 14, faults: [] });
  const treeInUse = async () =>
    (await dock.replicas.current(await requireSpace(db, admin.user, "plant"))).footing.tree.nodes;
  const tree = await treeInUse();
  const { id: learnwareId } = await db.learnware.findFirst({ where: { state: "active" } });

  async function halveLosses() {
    for (const { id, packed } of await db.loss.findMany({ where: { learnwareId } })) {
      const halved = unpackLosses(learnwareId, packed).map((entry) => ({ ...entry, loss: entry.loss / 2 }));
      await db.loss.update({ where: { id }, data: { packed: packLosses(learnwareId, halved) } });
    }
  }
  async function negateSketches() {
    const { id, packed } = await db.sketches.findFirst();
    const record = decode(packed);
    const sketches = new Float32Array(new Uint8Array(record.sketches).buffer).map((value) => -value);
    await db.sketches.update({ where: { id }, data: { packed: encode({ ...record, sketches }) } });
  }
  for (const [damage, finding] of [
    [
      () => db.treeNode.updateMany({ where: { parent: null }, data: { covdist: 0.001 } }),
      "tree differs at 1 of",
    ],
    [() => db.treeNode.deleteMany({ where: { taskId: learnwareId } }), "tree differs at 1 of"],
    [negateSketches, "records of sketches are wrong"],
    [
      () => db.sketches.updateMany({ data: { packed: Buffer.from("junk") } }),
      "records of sketches are wrong",
    ],
    [halveLosses, `losses of learnware ${learnwareId}`],
    [() => db.loss.deleteMany({ where: { learnwareId } }), `losses of learnware ${learnwareId}`],
    [() => db.loss.updateMany({ data: { packed: Buffer.from("junk") } }), "cannot be read"],
  ]) {
    await damage();
    const { ok, faults } = await checkDock(dock);
    expect([ok, faults.join()]).toEqual([false, expect.stringContaining(finding)]);
    expect(await checkDock(dock, { rebuild: true })).toMatchObject({ ok: true, mended: faults });
    expect((await checkDock(dock)).faults).toEqual([]);
    expect(await treeInUse()).toEqual(tree);
  }
  expect((await upload(admin, "plant", models[0])).state).toBe("rejected");
});

test("a damaged file, a lost decision and altered outputs are each named", async () => {
  const { dock, admin } = await startDock();
  const { db } = dock;
  await fill(admin, models.slice(0, 5));
  const [first, second] = await db.learnware.findMany({ where: { state: "active" }, orderBy: { id: "asc" } });
  await overwriteFile(dock, first.fileHash, "junk");
  await db.decision.deleteMany({ where: { learnwareId: 5 } });
  const outputs = unpackOutputs((await db.task.findUnique({ where: { id: second.id } })).packed);
  outputs.values[0]++;
  await db.task.update({ where: { id: second.id }, data: { packed: packOutputs(outputs) } });
  expect((await checkDock(dock)).faults).toEqual(
    expect.arrayContaining([
      `The file ${first.fileHash} of learnware ${first.id} is missing or damaged.`,
      "Space plant: The upload of learnware 5 has 0 decisions.",
      `Space plant: The stored outputs of learnware ${second.id} are not its model's.`,
    ]),
  );
});
