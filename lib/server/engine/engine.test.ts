import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { decisionsOf, overlapping } from "../../../test/support/history";
import { replayEvents } from "../../../test/support/replay";
import {
  newSpace,
  startDock,
  submit,
  temporaryFolder,
  upload,
  workerFile,
} from "../../../test/support/server";
import { decide } from "../../dock/space/decide";
import { Space } from "../../dock/space/space";
import { getUploadStatus } from "../learnwares/get-upload-status";
import { log } from "../log";
import { changeSettings } from "../spaces/change-settings";
import { getSpace } from "../spaces/get-space";
import { requireSpace } from "../spaces/stored-space";
import { commitOutcome } from "./commit";
import { toSpaceEvent } from "./events";
import { ModelCache } from "./model-cache";
import { Replicas } from "./replicas";
import { SpaceWorker } from "./space-worker";

const space = "plant";
const stream = overlapping(20);

const replicaOf = async (dock, replicas = dock.replicas) =>
  replicas.current(await requireSpace(dock.db, { role: "admin" }, space));
const contents = ({ number, epoch, active, tasks, uploads, footing }) => ({
  number,
  epoch,
  uploads: [...uploads.values()],
  tasks: [...tasks.values()],
  nodes: footing.tree.nodes,
  losses: [...active].map((model) => [model, [...footing.index.losses(model)]]),
});

test("a space that is held in memory follows its events without being asked", async () => {
  const { admin, dock } = await startDock();
  await upload(admin, newSpace(), stream[0]);
  const replica = await replicaOf(dock);
  await upload(admin, space, stream[1]);
  await dock.queue.idle();
  expect(replica.uploads.size).toBe(2);
});

function captureLog() {
  const errors = vi.spyOn(log, "error").mockImplementation(() => {});
  onTestFinished(() => errors.mockRestore());
  return errors;
}

/** Queues the stream, with a change of settings in the middle, and calls `between` after each upload. */
async function run(between) {
  let running = await startDock();
  for (const [at, model] of stream.entries()) {
    await submit(running.admin, at === 0 ? newSpace() : space, model);
    if (at === 5) {
      await running.dock.queue.idle();
      await changeSettings(running.admin, { space, settings: { threshold: 0.6 } });
    }
    running = (await between(running, at)) ?? running;
  }
  await running.dock.queue.idle();
  return running.dock;
}

test("a dock restarted in mid-stream, across epochs, decides as one that never stopped", async () => {
  // Reading the replica all along makes it catch up in many small steps.
  const steady = await run(async ({ dock }) => void (await replicaOf(dock)));
  const restarted = await run(async ({ dock, stop, folder }, at) => {
    // Some stops come with work still queued, and some with none.
    if (![1, 3, 5, 8, 11, 16].includes(at)) return;
    if (at % 2 === 0 || at === 3) await dock.queue.idle();
    await stop();
    return startDock(folder);
  });
  const decisions = await decisionsOf(steady);
  expect(decisions.map(({ outcome }) => outcome)).toEqual(
    expect.arrayContaining(["admitted", "rejected", "retired"]),
  );
  expect(decisions.at(-1).rules).toMatchObject({
    threshold: 0.6,
    epoch: expect.toSatisfy((epoch) => epoch >= 4),
  });
  expect(await decisionsOf(restarted)).toEqual(decisions);

  // Replaying the events in memory shows that storing alters no figure.
  const { space: replayed, decisions: expected } = await replayEvents(steady, 1);
  expect(decisions).toEqual(expected);
  expect(contents(await replicaOf(steady))).toEqual(contents(replayed));
  expect(contents(await replicaOf(steady, new Replicas(steady.snapshots)))).toEqual(contents(replayed));
});

test("accounts take turns, whoever queued first", async () => {
  const { dock, admin, developer, folder, stop } = await startDock();
  await dock.queue.stop();
  await submit(admin, newSpace(), stream[0]);
  for (const caller of [admin, admin, developer, developer]) await submit(caller, space, stream[0]);
  expect(await getUploadStatus(admin, { id: 3 })).toMatchObject({ state: "queued", ahead: 2 });
  await stop();
  const { dock: resumed } = await startDock(folder);
  await resumed.queue.idle();
  expect((await decisionsOf(resumed)).map(({ learnware }) => learnware)).toEqual([1, 4, 2, 5, 3]);
});

test("an outcome is committed only on the number before it, and whole or not at all", async () => {
  const { dock, admin } = await startDock();
  await dock.queue.stop();
  await submit(admin, newSpace(), stream[0]);
  await submit(admin, space, stream[1]);
  const { id, layout, settings } = await requireSpace(dock.db, { role: "admin" }, space);
  const [first, second] = await Promise.all(
    (await dock.db.event.findMany({ orderBy: { id: "asc" } })).map(async (row) =>
      decide(new Space(layout, settings), await toSpaceEvent(dock.db, row), new ModelCache(dock).loader()),
    ),
  );
  const broken = { ...first, decisions: [{ ...first.decisions[0], learnware: 99 }] };
  await expect(commitOutcome(dock.db, id, 1, broken)).rejects.toThrow();
  expect(await getSpace(admin, { space })).toMatchObject({ number: 0, epoch: null, counts: { queued: 2 } });

  expect(await commitOutcome(dock.db, id, 1, first)).toBe(true);
  expect(await commitOutcome(dock.db, id, 2, second)).toBe(false);
  expect(await getSpace(admin, { space })).toMatchObject({ number: 1, counts: { active: 1, queued: 1 } });
  expect(await decisionsOf(dock)).toEqual(first.decisions);
});

test("an upload that kills its worker fails with a message and blocks no other", async () => {
  captureLog();
  const real = JSON.stringify(pathToFileURL(workerFile));
  const fragile = join(temporaryFolder(), "fragile.mjs");
  writeFileSync(
    fragile,
    `import * as real from ${real};
     export * from ${real};
     export const applyEvent = (job) => (job.eventId === 1 ? process.exit(1) : real.applyEvent(job));`,
  );
  const paused = await startDock();
  await paused.dock.queue.stop();
  const killer = await submit(paused.admin, newSpace(), stream[0]);
  const behind = await submit(paused.admin, space, stream[1]);
  await paused.stop();

  const { dock, admin } = await startDock(paused.folder, fragile);
  await dock.queue.idle();
  expect((await getUploadStatus(admin, behind)).state).toBe("active");
  expect(await getUploadStatus(admin, killer)).toMatchObject({
    state: "failed",
    message: expect.stringContaining("crashed"),
  });
});

test("an upload waits out a storage fault instead of failing", async () => {
  const errors = captureLog();
  const { dock, admin, folder, stop } = await startDock();
  await dock.db.$executeRaw`ALTER TABLE "Task" RENAME TO "Away"`;
  const waiting = await submit(admin, newSpace(), stream[0]);
  await vi.waitFor(
    () => expect(errors).toHaveBeenCalledWith(expect.anything(), expect.stringContaining("will try again")),
    20_000,
  );
  await dock.db.$executeRaw`ALTER TABLE "Away" RENAME TO "Task"`;
  await stop();
  const resumed = await startDock(folder);
  await resumed.dock.queue.idle();
  expect((await getUploadStatus(resumed.admin, waiting)).state).toBe("active");
});

test("the model cache keeps no more than its bound", async () => {
  const { dock, admin } = await startDock();
  const { fileHash } = await upload(admin, newSpace(), stream[0]);
  const [roomy, tight] = [new ModelCache(dock).loader(), new ModelCache(dock, 100).loader()];
  expect(await roomy(1)).toBe(await roomy(1));
  expect(await tight(1)).not.toBe(await tight(1));

  captureLog();
  await dock.files.remove(fileHash);
  await expect(tight(1)).rejects.toThrow("missing or damaged");
});

test("a cached model that was purged serves out its job, and no later one", async () => {
  const { dock, admin } = await startDock();
  expect(await upload(admin, newSpace(), stream[0])).toMatchObject({ format: "lightgbm" });
  const models = new ModelCache(dock);
  const earlier = models.loader();
  const model = await earlier(1);
  await dock.db.learnware.updateMany({ data: { purgedAt: new Date() } });
  expect(await earlier(1)).toBe(model);
  await expect(models.loader()(1)).rejects.toThrow("purged");
});

test("settings that do not suit the space are refused", async () => {
  const { admin } = await startDock();
  await upload(admin, newSpace(), stream[0]);
  await expect(changeSettings(admin, { space, settings: { loss: "error-rate" } })).rejects.toThrow(
    "is for classification",
  );
  const kernel = { gamma: 1, centres: [0], scales: [1] };
  await expect(changeSettings(admin, { space, settings: { kernel } })).rejects.toThrow(
    "each of the 2 columns",
  );
});

test("a worker that comes back to an event whose turn has passed does nothing with it", async () => {
  const { dock, admin } = await startDock();
  await dock.queue.stop();
  await submit(admin, newSpace(), stream[0]);
  const [paused, other] = [new SpaceWorker(dock), new SpaceWorker(dock)];
  const stale = await paused.takeEvent(1);
  await other.applyEvent(await other.takeEvent(1));
  await submit(admin, space, stream[1]);
  for (const job of [stale, { ...stale, eventId: 2 }]) {
    await paused.applyEvent(job);
    await paused.abandonEvent(job);
  }
  expect(await getSpace(admin, { space })).toMatchObject({ number: 1, counts: { active: 1, queued: 1 } });
});

test("copies of spaces are bounded, and one that is caught up reads only the newer rows", async () => {
  const { dock, admin } = await startDock();
  await upload(admin, newSpace(), stream[0]);
  await upload(admin, { ...newSpace(), name: "other" }, stream[0]);
  const replicas = new Replicas(dock.snapshots, undefined, 2);
  const first = (await replicaOf(dock, replicas)).uploads.get(1);
  await upload(admin, space, stream[1]);
  expect((await replicaOf(dock, replicas)).uploads.get(1)).toBe(first);
  await replicas.current(await requireSpace(dock.db, admin.user, "other"));
  expect((await replicaOf(dock, replicas)).uploads.get(1)).not.toBe(first);
});

test("a copy takes its tasks' stored sketches, which are those that it would make", async () => {
  const { dock, admin } = await startDock();
  for (const [at, model] of stream.slice(0, 6).entries())
    await upload(admin, at === 0 ? newSpace({ policy: "none" }) : space, model);
  const sketches = ({ tasks, footing }) =>
    [...tasks.values()].map(({ spec }) => footing.geometry.sketch(spec));
  const copy = await replicaOf(dock, new Replicas(dock.snapshots));
  copy.footing.geometry.embed = () => expect.unreachable("A spec was sketched again.");
  const stored = sketches(copy);
  await dock.db.sketches.deleteMany();
  expect(stored).toEqual(sketches(await replicaOf(dock, new Replicas(dock.snapshots))));
});
