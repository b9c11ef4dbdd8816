import Papa from "papaparse";
import { expect, test } from "vitest";
import { newSpace, startDock, trained, upload } from "../../../test/support/server";
import { overrideLearnware } from "../lifecycle/override-learnware";
import { exportDecisions } from "./export-decisions";
import { listDecisions } from "./list-decisions";

const space = "plant";

async function startLog() {
  const { admin, developer } = await startDock();
  const { id } = await upload(admin, newSpace({ threshold: 0.2 }), trained(0, 1), '=1+1, "Zürich"');
  await upload(developer, space, trained(5, 6), "North_100%");
  await upload(developer, space, trained(5, 6), "north-1000");
  await overrideLearnware(admin, { id, action: "pin", note: "@SUM(A1)\nand a second line" });
  return admin;
}

test("the log is filtered by outcome, day, and literal text in a name or an owner's name", async () => {
  const admin = await startLog();
  const found = async (filter) => {
    const { items, names } = await listDecisions(admin, { space, ...filter });
    return items.map(({ learnware }) => names[learnware].name);
  };
  expect(await found({ q: "NORTH" })).toEqual(["north-1000", "North_100%"]);
  expect(await found({ q: "h_100%" })).toEqual(["North_100%"]);
  expect(await found({ q: "develop", outcome: "rejected" })).toEqual(["north-1000"]);

  const moments = [
    "2026-02-28T23:59:59Z",
    "2026-03-01T00:00:00Z",
    "2026-03-01T23:59:59Z",
    "2026-03-02T00:00:00Z",
  ];
  for (const [at, moment] of moments.entries())
    await admin.dock.db.decision.update({ where: { id: at + 1 }, data: { createdAt: new Date(moment) } });
  expect(await found({ from: "2026-03-01", to: "2026-03-01" })).toEqual(["north-1000", "North_100%"]);
});

test("the export has a line for each decision, and no text in it is a formula", async () => {
  const admin = await startLog();
  const read = async (filter) =>
    Papa.parse(await new Response(await exportDecisions(admin, { space, ...filter })).text(), {
      header: true,
      skipEmptyLines: true,
    }).data;
  expect(await read({})).toMatchObject([
    { name: `'=1+1, "Zürich"`, outcome: "pinned", note: "'@SUM(A1)\nand a second line" },
    { name: "north-1000", owner: "developer", outcome: "rejected", limit: "0.2", uploads: "3", active: "2" },
    { name: "North_100%", version: "1", explanation: expect.stringMatching(/^Added: /) },
    { outcome: "admitted", date: expect.stringMatching(/^\d{4}-.*Z$/) },
  ]);
  expect(await read({ outcome: "rejected" })).toHaveLength(1);
});
