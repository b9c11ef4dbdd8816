import { range, sum } from "d3-array";
import { expect, test } from "vitest";
import { seedPlant } from "../../../test/support/plant";
import { newSpace, startDock, submit, trained } from "../../../test/support/server";
import { overrideLearnware } from "../lifecycle/override-learnware";
import { purgeFiles } from "../lifecycle/purge-files";
import { listUncovered } from "../review/list-uncovered";
import { changeSettings } from "./change-settings";
import { COVERAGE_COLUMNS, getCoverage } from "./get-coverage";
import { getLineage } from "./get-lineage";
import { getSpaceOverview } from "./get-space-overview";
import { getSizeCurve } from "./get-size-curve";
import { getSpace } from "./get-space";
import { getTreeNode } from "./get-tree-node";
import { listHeirs } from "./list-heirs";

const space = "plant";

test("the curve, the bytes and the lineage follow uploads, holds and overrides, and settings merge", async () => {
  const { admin, developer } = await startDock();
  const { first, second, copy, wide, widest, remote } = await seedPlant(admin, developer);
  await overrideLearnware(admin, { id: remote.id, action: "retire", note: "Wrong units." });

  const curve = async (input) =>
    (await getSizeCurve(admin, { space, ...input })).map(
      (at) => `${at.active}/${at.uploads} ${at.name} ${at.outcome}`,
    );
  expect(await curve({ from: 9 })).toEqual([
    "6/9 remote admitted",
    "6/10 widest admitted",
    "6/11 broken held",
    "5/11 remote retired",
  ]);
  expect(await curve({ to: 7, maxPoints: 3 })).toEqual([
    "1/1 first admitted",
    "3/4 copy rejected",
    "4/7 wide admitted",
  ]);
  expect(await curve({ from: 12 })).toEqual([]);

  await purgeFiles(admin, { space, id: copy.id });
  const { bytes, queue, timings } = await getSpaceOverview(admin, { space });
  const saved = sum([first, second, copy, wide, remote], ({ bytes }) => bytes);
  expect(bytes).toMatchObject({ saved, savedButStored: saved - copy.bytes });
  expect([queue.waiting, timings.uploads]).toEqual([0, 11]);
  expect((await listUncovered(admin, { space })).items).toMatchObject([{ name: "remote", purged: false }]);

  expect((await listHeirs(admin, { space })).items).toMatchObject([{ name: "widest", replaced: 3 }]);
  expect(await getLineage(admin, { space, model: first.id })).toMatchObject({
    heir: { id: widest.id, from: 10, to: 11 },
    items: [
      { id: wide.id, from: 7, to: 10, replacedBy: widest.id },
      { id: second.id, from: 2, to: 7, replacedBy: wide.id },
      { id: first.id, from: 1, to: 7, replacedBy: wide.id },
    ],
  });
  await expect(getLineage(admin, { space, model: remote.id })).rejects.toThrow("No active model");

  // Two forms that are saved at once each keep the other's change.
  await Promise.all([
    changeSettings(admin, { space, settings: { trustedAccounts: ["developer"] }, only: ["trustedAccounts"] }),
    changeSettings(admin, { space, settings: { threshold: 0.25 }, only: ["threshold"] }),
  ]);
  await admin.dock.queue.idle();
  const { settings } = await getSpace(admin, { space });
  expect(settings).toMatchObject({ trustedAccounts: ["developer"], threshold: 0.25, w: 1 });
});

test("the heat map's groups add up to the task sets, and its cells name the same tasks", async () => {
  const { admin } = await startDock();
  const count = COVERAGE_COLUMNS + 9;
  for (const at of range(count))
    await submit(
      admin,
      at ? space : newSpace({ policy: "none", threshold: 0.2 }),
      trained(at / 5, at / 5 + 1),
    );
  await admin.dock.queue.idle();

  const whole = await getCoverage(admin, { space, pageSize: 5 });
  expect([whole.columns.length, sum(whole.columns, ({ size }) => size)]).toEqual([COVERAGE_COLUMNS, count]);
  expect(whole.items.map(({ handled }) => sum(handled))).toEqual(whole.items.map(({ tasks }) => tasks));

  // A window that would reach past the last task is moved back.
  const { columns, items } = await getCoverage(admin, {
    space,
    start: count - 10,
    count: 40,
    order: "data",
    page: 4,
  });
  expect(columns[0].start).toBe(count - 40);
  for (const { id, handled, losses } of items) {
    const { taskSet } = await getTreeNode(admin, { space, task: id });
    expect(handled).toEqual(columns.map(({ task }) => Number(taskSet.includes(task))));
    expect(handled).toEqual(losses.map((loss) => Number(loss !== null && loss <= 0.2)));
  }
  expect(sum(items, ({ handled }) => sum(handled))).toBeGreaterThan(items.length);
});
