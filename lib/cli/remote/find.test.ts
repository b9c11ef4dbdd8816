import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { Readable } from "node:stream";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { listen } from "../../../test/support/api";
import { dockForCommands, run } from "../../../test/support/command";
import { csvOf, modelOf, orchard } from "../../../test/support/orchards";
import { readBundle } from "../../dock/reuse/bundle-zip";
import { Client } from "./client";

async function orchards() {
  const served = await dockForCommands();
  for (const [name, shift] of [
    ["plain", 0],
    ["high", 5],
  ]) {
    const rows = orchard(400, 1 + shift, { shift });
    writeFileSync(`${name}.txt`, modelOf("", rows).bytes);
    writeFileSync(`${name}.csv`, csvOf(rows));
    const pushed = await run(
      `push ${name}.txt ${name}.csv --space orchards --create --target crop --wait --accept disclosure`,
    );
    expect(pushed.code, pushed.err).toBe(0);
  }
  writeFileSync("mine.csv", csvOf(orchard(200, 9)));
  return served;
}

test("find picks the space, compares on labelled rows here, and shares a trial only when told to", async () => {
  const { dock } = await orchards();
  expect((await run("find mine.csv")).out).toMatch(
    /^The best models in orchards:\n1\. .*\n {3}It handles.*The recommended blend/s,
  );
  const { json } = await run("find mine.csv --labelled mine.csv -o best.zip --json");
  const [best, other] = json.comparison.models.toSorted((a, b) => a.loss - b.loss);
  expect([best.name, other.name]).toEqual(["plain v1", "high v1"]);
  expect(readBundle(readFileSync("best.zip")).models.length).toBeGreaterThan(0);
  expect((await run("find mine.csv --route -o routed.zip")).code).toBe(0);
  expect(await dock.db.trial.count()).toBe(0);

  const shared = await run("find mine.csv --labelled mine.csv --share-trial --json");
  expect(JSON.parse((await dock.db.trial.findFirst()).report)).toEqual(shared.json.trial);
  expect(shared.json.trial.scores).toHaveLength(2);
  expect((await run("find --words plain")).out).toMatch(/1 +orchards\/plain@1 +developer/);

  writeFileSync("wet.csv", csvOf(orchard(200, 9).map((row) => ({ ...row, rain: row.rain * 1000 + 1e5 }))));
  expect(await run("find wet.csv -o none.zip")).toMatchObject({
    code: 2,
    out: expect.stringMatching(/^Nothing .*\n +"rain"/),
  });
  expect(existsSync("none.zip")).toBe(false);
});

test("pull gives the very version that is named and overwrites nothing unasked, and explain says why", async () => {
  const { developer, apiOf } = await orchards();
  await run(
    "push plain.txt plain.csv --space orchards --wait --accept disclosure --name",
    "../x\u202e".replace("/", " "),
  );
  await (
    await apiOf(developer)
  )("PUT /learnwares/2/aliases/production");
  for (const reference of [
    "2",
    "orchards/high",
    "orchards/developer/high@1",
    "high@production --space orchards",
  ])
    expect((await run(`pull ${reference} --json`)).json).toMatchObject({ id: 2, path: "high-v1.txt" });
  expect(readFileSync("high-v1.txt")).toEqual(readFileSync("high.txt"));
  writeFileSync("plain-v1.txt", "my notes");
  expect((await run("pull 1")).err).toContain("Another file is named plain-v1.txt");
  expect((await run("pull orchards/high@2")).err).toContain('There is no "high@2"');
  expect(await run("pull 3 --json")).toMatchObject({
    json: { path: "_._x_-v1.txt" },
    err: expect.stringContaining("is rejected"),
  });
  await run("pull 2 --bundle");
  expect(Buffer.from(readBundle(readFileSync("high-v1.zip")).models[0].bytes)).toEqual(
    readFileSync("high.txt"),
  );

  await (
    await apiOf(developer)
  )("POST /learnwares/1/withdrawal", { note: "gone\u001b[2J" });
  const { out } = await run("explain orchards/plain");
  expect(out).toMatch(/is retired\.\n\n.* Added: .*Retired: its owner withdrew/s);
  expect(out).toContain("gone\ufffd[2J");
  expect((await run("spaces")).out).toMatch(/orchards +regression +crop +\d+ +\d +3/);
});

test("login takes a token or a password, keeps the token private, and sends it to no other dock", async () => {
  const { dock, origin, folder, tokenOf, reader } = await dockForCommands();
  vi.stubEnv("DOCK_URL", "");
  vi.stubEnv("DOCK_TOKEN", "");
  const typing = (text) =>
    vi
      .spyOn(process, "stdin", "get")
      .mockReturnValueOnce({})
      .mockReturnValueOnce(Readable.from([`${text}\n`]));
  onTestFinished(() => void vi.restoreAllMocks());
  expect((await run("spaces")).err).toContain("dock login");
  typing("dock_wrong");
  expect((await run(`login ${origin}`)).err).toContain("unknown or revoked");
  typing(await tokenOf(reader, "read"));
  expect((await run(`login ${origin}/account`)).out).toContain("as reader (reader), with the read scope");
  expect(statSync("config/login.json").mode & 0o077).toBe(0);

  const { password } = (await run("reset-password Reader@example.org --json --data", folder)).json;
  expect((await run("spaces")).err).toContain("revoked");
  typing(password);
  expect((await run(`login ${origin} --email reader@example.org`)).code).toBe(0);
  expect([(await run("spaces --json")).json, await dock.db.session.count()]).toEqual([[], 0]);

  const proofs = [];
  const other = await listen(
    async (request) => (proofs.push(request.headers.get("authorization")), Response.redirect(origin)),
  );
  onTestFinished(other.close);
  vi.stubEnv("DOCK_URL", other.origin);
  expect([(await run("spaces")).err, proofs]).toEqual([expect.stringContaining("status 302"), [null]]);
  await run("logout");
  expect(existsSync("config/login.json")).toBe(false);
});

test("a client waits out a rate limit and an outage, but never repeats what may have happened", async () => {
  const limited = { error: { code: "too-many", message: "Slow down.", retryAfter: 1 } };
  const answers = [
    Response.json(limited, { status: 429 }),
    new Response("", { status: 502 }),
    Response.json(7),
    new Response("", { status: 502 }),
  ];
  const { origin, close } = await listen(async () => answers.shift());
  onTestFinished(close);
  const client = new Client({ url: origin });
  expect(await client.call("GET /spaces", z.int())).toBe(7);
  await expect(client.send("POST /tokens", { once: true })).rejects.toThrow("status 502");
});
