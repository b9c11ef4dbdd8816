import { expect, test } from "vitest";
import { newSpace, startDock, trained, upload } from "../../../test/support/server";
import { appealDecision } from "../lifecycle/appeal-decision";
import { eraseLearnware } from "../lifecycle/erase-learnware";
import { getDecision } from "./get-decision";
import { getLearnware } from "./get-learnware";
import { getOverview } from "./get-overview";
import { listColumnShares } from "./list-column-shares";
import { listCovered } from "./list-covered";
import { listHistory } from "./list-history";
import { listLearnwares } from "./list-learnwares";
import { listTasks } from "./list-tasks";
import { listTrials } from "./list-trials";

const ABOUT_ONE = [
  getOverview,
  getDecision,
  listColumnShares,
  listCovered,
  listHistory,
  listTasks,
  listTrials,
];

test("a private space's learnwares have no pages for outsiders", async () => {
  const { dock, admin, reader } = await startDock();
  const { id } = await upload(admin, newSpace(), trained(0, 1));
  await dock.db.space.updateMany({ data: { private: true } });
  const notFound = { code: "not-found" };
  for (const operation of ABOUT_ONE) {
    expect(await operation(admin, { id })).not.toBeNull();
    await expect(operation(reader, { id })).rejects.toMatchObject(notFound);
  }
  await expect(listLearnwares(reader, { versionsOf: id })).rejects.toMatchObject(notFound);
});

test("failed and erased uploads have pages with nothing in them but their history", async () => {
  const { developer } = await startDock();
  const failed = await upload(developer, newSpace(), { ...trained(0, 1), bytes: "no model" });
  const erased = await upload(developer, newSpace(), trained(0, 1));
  await eraseLearnware(developer, { id: erased.id });
  await expect(getLearnware(developer, { id: erased.id })).rejects.toMatchObject({ code: "gone" });
  for (const { id } of [failed, erased]) {
    const answers = await Promise.all(ABOUT_ONE.map((operation) => operation(developer, { id })));
    expect(answers).toMatchObject([
      { standIn: null, newest: null, erased: id === erased.id },
      { decision: { reason: { kind: id === erased.id ? "erased" : "invalid" } } },
      null,
      { total: 0 },
      { total: id === erased.id ? 2 : 1 },
      null,
      { total: 0, accounts: 0 },
    ]);
  }
});

test("trials are ranked and paged, and an appeal shows only to its owner and admins", async () => {
  const { admin, developer, reader } = await startDock();
  const first = await upload(admin, newSpace(), trained(0, 1));
  const report = (own) => ({ rows: 100, constant: 5, own, scores: [{ learnware: first.id, score: 1 }] });
  const copy = await upload(developer, "plant", { ...trained(0, 1), report: report(1) });
  const far = await upload(developer, "plant", { ...trained(5, 6), report: report(0.5) });
  expect(await listTrials(reader, { id: first.id, pageSize: 1 })).toMatchObject({
    items: [{ source: far.id, score: 1, place: 2, entrants: 2, best: { learnware: far.id, score: 0.5 } }],
    total: 2,
    wins: 1,
    medianPlace: 1.5,
    accounts: 1,
    triedEnough: false,
  });

  await appealDecision(developer, { id: copy.id, note: "Please." });
  const seen = await Promise.all(
    [admin, developer, reader].map((caller) => getOverview(caller, { id: copy.id })),
  );
  expect(seen.map(({ appeal }) => appeal?.note)).toEqual(["Please.", "Please.", undefined]);
});
