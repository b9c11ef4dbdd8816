import { range } from "d3-array";
import { expect, test } from "vitest";
import { newSpace, startDock, trained, upload } from "../../../test/support/server";
import { DAY } from "../../dock/time";
import { Replicas } from "../engine/replicas";
import { downloadModel } from "../learnwares/download-model";
import { changeSettings } from "../spaces/change-settings";
import { getSpace } from "../spaces/get-space";
import { requireSpace } from "../spaces/stored-space";
import { getPanel } from "../trials/get-panel";
import { shareTrial } from "../trials/share-trial";
import { applyWhatIf } from "../what-if/apply-what-if";
import { runWhatIf } from "../what-if/run-what-if";
import { undoWhatIf } from "../what-if/undo-what-if";
import { answerAppeal } from "./answer-appeal";
import { appealDecision } from "./appeal-decision";
import { dryRun } from "./dry-run";
import { eraseLearnware } from "./erase-learnware";
import { applyRetention } from "./purge";
import { purgeFiles } from "./purge-files";
import { removeAlias } from "./remove-alias";
import { resolveReference } from "./resolve-reference";
import { setAlias } from "./set-alias";
import { setRetention } from "./set-retention";
import { withdrawLearnware } from "./withdraw-learnware";

const space = "plant";
const note = "A reason";
const [narrow, wide, again] = [trained(0, 2), trained(0, 8), trained(0, 2, { seed: 2 })];
const settings = { policy: "coverage", threshold: 0.5, w: "exact" };
const report = (...ids) => ({
  rows: 100,
  constant: 1,
  own: 0.2,
  scores: ids.map((learnware) => ({ learnware, score: 0.2 })),
});

/** 1 is the admin's; 2 is retired for 3, and 4 is rejected for it. 2 and 4 are versions of "narrow". */
async function chain() {
  const running = await startDock();
  const { admin, developer, dock } = running;
  await upload(admin, newSpace(settings), trained(20, 22), "far");
  await upload(developer, space, narrow, "narrow");
  await upload(developer, space, { ...wide, report: report(1, 2) }, "wide");
  await upload(developer, space, again, "narrow");
  const rows = () => dock.db.learnware.findMany({ orderBy: { id: "asc" } });
  const states = async () => (await rows()).map(({ state }) => state).join(" ");
  const files = async () => Promise.all((await rows()).map(({ fileHash }) => dock.files.has(fileHash)));
  expect(await states()).toBe("active retired active rejected");
  return { ...running, states, files };
}

test("references name one version, and an alias keeps its file from being purged", async () => {
  const { admin, developer, reader, files } = await chain();
  const resolve = async (reference) => (await resolveReference(reader, { space, reference })).id;
  await expect(setAlias(admin, { id: 2, alias: "production" })).rejects.toThrow("Only its owner");
  await setAlias(developer, { id: 4, alias: "Production" });
  await setAlias(developer, { id: 2, alias: "production" });
  expect(
    await Promise.all(["narrow", "narrow@latest", "narrow@1", "narrow@production"].map(resolve)),
  ).toEqual([4, 4, 2, 2]);
  await expect(resolve("narrow@3")).rejects.toThrow("There is no");
  await expect(eraseLearnware(developer, { id: 2 })).rejects.toThrow("An alias points at it");

  expect(await purgeFiles(admin, { space })).toEqual({
    files: 1,
    bytes: again.bytes.length,
    freedBytes: again.bytes.length,
  });
  expect(await files()).toEqual([true, true, true, false]);
  await expect(downloadModel(reader, { id: 4 })).rejects.toThrow("Its successor is wide v1");
  expect(await new Response((await downloadModel(reader, { id: 2 })).content).bytes()).toEqual(narrow.bytes);

  await upload(admin, space, narrow, "narrow");
  await expect(resolve("narrow")).rejects.toThrow("2 people have");
  expect(await resolve("developer/narrow")).toBe(4);
  await removeAlias(developer, { id: 2, alias: "production" });
  // 2 and 5 share one file, which has to stay until both are purged.
  expect(await purgeFiles(admin, { space, id: 2 })).toMatchObject({ files: 1, freedBytes: 0 });
  expect(await purgeFiles(admin, { space })).toMatchObject({ files: 1, freedBytes: narrow.bytes.length });
  await expect(purgeFiles(admin, { space, id: 3 })).rejects.toThrow("Only a rejected");
});

test("nothing is purged but by a retention period that has passed", async () => {
  const { admin, dock, files } = await chain();
  await dock.db.learnware.updateMany({
    where: { id: { lt: 4 } },
    data: { stateAt: new Date(Date.now() - 9 * DAY) },
  });
  expect((await applyRetention(dock)).files).toBe(0);
  await setRetention(admin, { space, days: 7 });
  await applyRetention(dock);
  expect(await files()).toEqual([true, false, true, true]);
});

test("an appeal that is granted restores a model, and a withdrawal brings back what it covered", async () => {
  const { admin, developer, states } = await chain();
  await expect(appealDecision(developer, { id: 3, note })).rejects.toThrow("nothing to appeal");
  const { appeal } = await appealDecision(developer, { id: 4, note });
  expect((await purgeFiles(admin, { space, preview: true })).files).toBe(1);
  await withdrawLearnware(developer, { id: 3 });
  expect(await states()).toBe("active active retired rejected");
  await answerAppeal(admin, { appeal, grant: true, note });
  expect(await states()).toBe("active active retired active");
});

test("an erased upload leaves only tombstones, and the space goes on", async () => {
  const { admin, developer, dock, states, files } = await chain();
  const { db } = dock;
  await expect(eraseLearnware(admin, { id: 3 })).rejects.toThrow("Only its owner");
  await eraseLearnware(developer, { id: 3 });
  expect([await states(), await files()]).toEqual([
    "active active retired rejected",
    [true, true, false, true],
  ]);
  const where = { learnwareId: 3 };
  const left = [db.learnwareContent, db.trial, db.loss].map((table) => table.count({ where }));
  expect(await Promise.all([...left, db.task.count({ where: { id: 3 } })])).toEqual([0, 0, 0, 0]);
  expect((await db.event.findFirst({ where: { ...where, kind: "upload" } })).payload).toBeNull();
  expect((await db.decision.findMany({ where })).map(({ record }) => JSON.parse(record).reason)).toEqual([
    { kind: "erased" },
    { kind: "erased" },
  ]);

  expect((await upload(developer, space, wide, "wider")).state).toBe("active");
  const stored = await requireSpace(db, admin.user, space);
  const contents = ({ uploads, tasks, active, trials }) => [
    [...uploads.keys()],
    [...tasks.keys()],
    active,
    trials,
  ];
  expect(contents(await new Replicas(db).current(stored))).toEqual(
    contents(await dock.replicas.current(stored)),
  );

  const failed = await upload(developer, space, { ...wide, bytes: "no model" }, "broken");
  await eraseLearnware(developer, { id: failed.id });
  expect((await files()).at(-1)).toBe(false);
});

test("a dry run gives the decision that the upload then gets, and stores nothing", async () => {
  const { developer, dock } = await chain();
  const { bytes, ...fields } = trained(0, 22);
  const counts = () =>
    Promise.all(["learnware", "event", "modelFile", "decision"].map((table) => dock.db[table].count()));
  const before = await counts();
  const { decisions } = await dryRun(developer, {
    space,
    name: "widest",
    model: new Blob([bytes]),
    ...fields,
  });
  expect(await counts()).toEqual(before);
  const [{ outcome, retired, rules, walk }] = (await upload(developer, space, { bytes, ...fields }, "widest"))
    .decisions;
  expect(decisions[0]).toMatchObject({ outcome, retired, rules, walk });
  await expect(
    dryRun(developer, { space, name: "x", model: new Blob(["x"]), ...fields }),
  ).rejects.toMatchObject({ code: "invalid" });
});

test("a what-if changes nothing until it is applied, and can be undone", async () => {
  const { admin, states } = await chain();
  const shown = await runWhatIf(admin, { space, settings: { policy: "none" } });
  expect(shown).toMatchObject({
    admit: [2, 4],
    retire: [],
    bytesSaved: -narrow.bytes.length - again.bytes.length,
  });
  expect(await states()).toBe("active retired active rejected");
  await applyWhatIf(admin, { id: shown.id, note });
  expect(await states()).toBe("active active active active");
  await expect(applyWhatIf(admin, { id: shown.id, note })).rejects.toThrow("applied already");
  await changeSettings(admin, {
    space,
    settings: { trustedAccounts: ["reader"] },
    only: ["trustedAccounts"],
  });
  await undoWhatIf(admin, { id: shown.id });
  expect((await getSpace(admin, { space })).settings).toMatchObject({
    ...settings,
    trustedAccounts: ["reader"],
  });
  expect(await states()).toBe("active retired active retired");
  expect((await upload(admin, space, narrow)).state).toBe("rejected");
});

test("asking for a panel stores nothing, and a shared trial is checked and kept", async () => {
  const { reader, dock } = await chain();
  const { spec } = narrow;
  expect((await getPanel(reader, { space, spec })).map(({ id }) => id)).toEqual([3, 1]);
  expect(await getPanel(reader, { space, spec, date: 0 })).toEqual([]);
  expect(await dock.db.trial.count()).toBe(1);
  const share = (sent, date) => shareTrial(reader, { space, spec, report: sent, date });
  await expect(share(report(1, 4))).rejects.toThrow("never active");
  await expect(share(report(1, 1))).rejects.toThrow("scored twice");
  await expect(share(report(...range(1, 50)))).rejects.toMatchObject({ code: "invalid" });
  await expect(share(report(1, 3), Date.now() + 9 * DAY)).rejects.toThrow("in the future");
  await share(report(1, 3));
  const { trials } = await dock.replicas.current(await requireSpace(dock.db, reader.user, space));
  expect(trials).toMatchObject([
    { learnware: 3, spec: null },
    { account: "reader", spec, report: { own: null } },
  ]);
});
