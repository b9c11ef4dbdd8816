import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test, vi } from "vitest";
import { dockForCommands, run } from "../../../test/support/command";
import { csvOf, modelOf, orchard } from "../../../test/support/orchards";
import { PANELS_PER_TABLE } from "../../dock/trial/allowance";

const JOURNEYS = join(import.meta.dirname, "../../../test/fixtures/journeys");
const CREATE = "--space rentals --create --target rentals";

async function start() {
  const served = await dockForCommands();
  cpSync(JOURNEYS, ".", { recursive: true });
  return served;
}

test("exit codes tell admitted from rejected from failed from refused, and a dry run stores nothing", async () => {
  const { dock, requests } = await start();
  expect(await run("push winter.txt winter.csv --space rentals")).toMatchObject({
    code: 1,
    err: expect.stringContaining("--create"),
  });
  const first = await run(
    `push winter.txt winter.csv ${CREATE} --wait --json --tags cold,north --date 2025-01-31`,
  );
  expect(first).toMatchObject({ code: 0, json: { id: 1, name: "winter", version: 1, outcome: "admitted" } });
  expect(await dock.db.learnware.findFirst()).toMatchObject({
    tags: '["cold","north"]',
    date: new Date("2025-01-31"),
  });

  const copy = "push winter.txt winter.csv --space rentals --name copy";
  const dry = await run(`${copy} --dry-run`);
  expect(dry).toMatchObject({
    code: 2,
    out: expect.stringMatching(/^Not added: .*winter v1.*\n.*nothing was stored/),
  });
  expect(await dock.db.learnware.count()).toBe(1);
  const real = await run(`${copy} --wait --idempotency-key run-7`);
  expect([real.code, real.out.split("\n")[0]]).toEqual([2, dry.out.split("\n")[0]]);
  expect(await run(`${copy} --wait --idempotency-key run-7`)).toEqual({ ...real, err: "" });
  expect(await dock.db.learnware.count()).toBe(2);
  expect((await run(`${copy} --private`)).err).toContain("is public");
  expect((await run("push pickled.pkl winter.csv --space rentals")).err).toContain("pickle");

  // The dock loses the file between taking the upload and deciding it.
  const wake = dock.queue.wake.bind(dock.queue);
  vi.spyOn(dock.queue, "wake").mockImplementationOnce(async (space) => {
    await dock.files.remove((await dock.db.learnware.findFirst({ where: { state: "queued" } })).fileHash);
    wake(space);
  });
  expect(
    await run("push winter-again.ubj winter-again.csv --space rentals --wait --accept inputs"),
  ).toMatchObject({
    code: 3,
    out: expect.stringMatching(/^Failed/),
  });
  const sent = requests.map(({ url, body }) => url + body).join();
  expect(sent).not.toContain("clerk");
  expect(sent).not.toContain("8.452,30.371");
});

test("what the upload page asks to have confirmed stops a push, before anything is sent", async () => {
  const { requests } = await start();
  const members = "push members.txt members.csv --space members --create --target outcome --private --wait";
  expect((await run(members)).err).toMatch(
    /fewer than five of your rows have \("founder-jane"\).*--accept disclosure\.$/s,
  );

  const table = readFileSync("winter.csv", "utf8");
  writeFileSync("swapped.csv", table.replace("temperature,humidity", "humidity,temperature"));
  expect((await run(`push winter.txt swapped.csv ${CREATE}`)).err).toMatch(
    /no better than a constant.*--accept accuracy/s,
  );
  expect((await run(`push winter.txt winter.csv ${CREATE} --holdout winter.csv`)).err).toContain(
    "are training rows",
  );
  expect((await run(`push winter.txt winter.csv ${CREATE}s`)).err).toContain('The nearest name is "rentals"');
  expect(requests.filter(({ method }) => method !== "GET")).toEqual([]);

  expect((await run(`${members} --accept disclosure`)).code).toBe(0);
  expect((await run("spaces members")).out).toContain(
    'members (private): classification of "outcome" into "left" and "stayed".',
  );
});

test("held-out rows score a panel here, send only its numbers, and answer a limited number of panels", async () => {
  const { dock, requests } = await dockForCommands();
  for (const shift of [0, 3]) {
    const rows = orchard(400, 1 + shift, { shift });
    writeFileSync(`shift${shift}.txt`, modelOf("", rows).bytes);
    writeFileSync(`shift${shift}.csv`, csvOf(rows));
  }
  writeFileSync("held.csv", csvOf(orchard(200, 9)));
  const shifted = await run(
    "push shift3.txt shift3.csv --space orchards --create --target crop --wait --accept disclosure",
  );
  expect(shifted.code).toBe(0);

  const command = "push shift0.txt shift0.csv --space orchards --holdout held.csv --accept disclosure";
  const { code, err } = await run(`${command} --wait`);
  const { report } = JSON.parse(requests.findLast(({ method }) => method === "POST").body);
  expect([code, report.rows, report.scores.map(({ learnware }) => learnware)]).toEqual([0, 200, [1]]);
  expect(report.own).toBeLessThan(report.scores[0].score / 2);
  expect(err).toMatch(new RegExp(`shift3 v1 +${report.scores[0].score}\n`));
  expect(JSON.parse((await dock.db.trial.findFirst()).report)).toEqual(report);

  for (let spent = 1; spent < PANELS_PER_TABLE; spent++)
    expect((await run(`${command} --dry-run`)).code).not.toBe(1);
  expect((await run(command)).err).toContain(`have answered ${PANELS_PER_TABLE} panels`);
});

test("an import goes in date order, resumes where it broke off, and reports what is redundant", async () => {
  const { dock, admin, apiOf } = await start();
  mkdirSync("run/artifacts/model", { recursive: true });
  cpSync("winter.txt", "run/artifacts/model/model.lgb");
  writeFileSync("run/artifacts/model/MLmodel", "flavors:\n  lightgbm:\n    data: model.lgb\n");
  writeFileSync("run/artifacts/model/input_example.json", "[[8.452]]");
  const manifest = (...rows) =>
    writeFileSync("manifest.csv", ["\ufeffmodel;table;date", ...rows].join("\r\n"));
  const command = `import . ${CREATE} --accept inputs --json`;

  manifest("winter.txt;gone.csv;2025-01-01", "winter.txt;winter.csv;03/04/2025");
  expect((await run(command)).err).toMatch(
    /Row 1: There is no "gone.csv".*\nRow 2: "03\/04\/2025" is not a date/,
  );

  manifest(
    "run;winter.csv;2025-03-01",
    "pickled.pkl;winter.csv;2025-04-01",
    "summer.onnx;summer.csv;2025-02-01",
    "winter.txt;winter.csv;2025-01-01",
  );
  const asAdmin = await apiOf(admin);
  await asAdmin("PATCH /users/developer", { quotas: { bytes: readFileSync("winter.txt").length } });
  expect((await run(command)).err).toMatch(/Your quota is.*\nStopped at summer.onnx/);
  await asAdmin("PATCH /users/developer", { quotas: {} });

  const { code, err, json } = await run(command);
  expect(err).toContain("1/4 winter.txt: admitted (sent before)");
  const stored = await dock.db.learnware.findMany({ orderBy: { id: "asc" } });
  expect(stored.map(({ name }) => name)).toEqual(["winter", "summer", "run"]);
  expect([code, json]).toMatchObject([
    3,
    {
      kept: [{ model: "winter.txt" }, { model: "summer.onnx" }],
      redundant: [{ model: "run", why: expect.stringContaining("winter v1") }],
      problems: [{ model: "pickled.pkl", why: expect.stringContaining("pickle") }],
      bytesSaved: stored[2].bytes,
    },
  ]);
  expect(Object.keys(unzipSync(await dock.files.read(stored[2].fileHash)))).toEqual(["MLmodel", "model.lgb"]);
  expect((await run(command)).json).toEqual(json);
});
