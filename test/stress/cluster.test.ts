import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { readSettings } from "../../lib/server/settings";
import { openPool } from "../../lib/server/storage/cluster/postgres";
import { buildCommand } from "../../scripts/build/command.mjs";
import { apiAt } from "../support/api";
import { freePorts } from "../support/ports";
import { ORIGIN, SETUP_LINK, startProcess } from "../support/processes";
import { startServices } from "../support/services";
import { clusterVariables, services as wanted } from "../support/settings";
import { trained } from "../support/uploads";
import { SPACES, Uploaders } from "./uploaders";

const READY = /The worker is ready/;

/** Two web and two worker processes, on services of their own, since these will be restarted. */
async function startCluster() {
  const services = await startServices();
  onTestFinished(services.stop);
  const env = { ...(await clusterVariables("cluster", services.access)), DOCK_THREADS: "1" };
  const script = join(await buildCommand(), "main.js");
  const ports = await freePorts(2);
  const all = [];
  onTestFinished(() => Promise.all(all.map((each) => each.stop("SIGKILL"))));
  async function start(args, sign) {
    const started = all[all.push(startProcess(script, args, env)) - 1];
    await started.printed(sign);
    return Object.assign(started, { again: () => start(args, sign) });
  }
  // Three start at once on an empty database.
  const startWeb = (port) => start(["serve", "--port", `${port}`], ORIGIN);
  const [first, ...workers] = await Promise.all([
    startWeb(ports[0]),
    start(["worker"], READY),
    start(["worker"], READY),
  ]);
  const uploaders = new Uploaders([`http://127.0.0.1:${ports[0]}`]);
  await uploaders.setUp(await first.printed(SETUP_LINK));
  const webs = [first, await startWeb(ports[1])];
  uploaders.origins.push(`http://127.0.0.1:${ports[1]}`);
  const pool = openPool(env.DATABASE_URL, 1);
  onTestFinished(() => pool.end());
  return { services, env, webs, workers, uploaders, pool };
}

test.skipIf(!wanted)(
  "a cluster loses nothing when any process is killed or paused, or a service restarts",
  async () => {
    const { services, env, webs, workers, uploaders, pool } = await startCluster();
    const apis = uploaders.origins.map((origin) => apiAt(origin, uploaders.tokens[0]));
    const figures = {};

    // Both web processes have the space in memory, and each shows a decision in its very next search.
    const search = async (api, spec) =>
      (await api(`POST /spaces/${SPACES[1]}/search`, { spec, method: "rkme-task" })).body.matches[0]
        .learnware;
    for (const { id } of uploaders.acknowledged) await uploaders.decided(id);
    const novel = trained(500, 600);
    for (const api of apis) await search(api, novel.spec);
    const id = await uploaders.upload(SPACES[1], novel);
    await uploaders.decided(id);
    expect(await Promise.all(apis.map((api) => search(api, novel.spec)))).toEqual([id, id]);

    let streaming = true;
    const clients = Promise.all(
      [0, 1, 2].map(async () => {
        for (; streaming; await sleep(800)) await uploaders.upload();
      }),
    );
    const flowing = () =>
      Promise.race([
        clients,
        Promise.all(SPACES.map(async (space) => uploaders.decided(await uploaders.upload(space)))),
      ]);
    const holders = async () =>
      (
        await pool.query("SELECT locked_by, locked_at FROM graphile_worker.jobs WHERE locked_by IS NOT NULL")
      ).rows.map(JSON.stringify);

    /** Pauses a worker at a moment when it holds a space, which shows as a lock that nobody lets go. */
    async function pauseAtWork({ child }) {
      for (;;) {
        while ((await holders()).length === 0) await sleep(5);
        child.kill("SIGSTOP");
        const since = performance.now();
        const held = await holders();
        await sleep(6000);
        if ((await holders()).some((lock) => held.includes(lock))) return since;
        child.kill("SIGCONT");
      }
    }
    for (const [at, fate] of ["killed", "paused"].entries()) {
      const since = await pauseAtWork(workers[at]);
      if (fate === "killed") await workers[at].stop("SIGKILL");
      const numbers = async () =>
        (await pool.query('SELECT number FROM "Space" ORDER BY id')).rows.map(({ number }) => number);
      const before = await numbers();
      while ((await numbers()).some((number, space) => number === before[space])) await sleep(100);
      expect((figures[`${fate}WorkerResumedMs`] = Math.round(performance.now() - since))).toBeLessThan(
        30_000,
      );
      if (fate === "killed") workers[at] = await workers[at].again();
      else workers[at].child.kill("SIGCONT");
      await flowing();
    }

    await webs[0].stop("SIGKILL");
    await flowing();
    webs[0] = await webs[0].again();
    webs[1].child.kill("SIGSTOP");
    await sleep(12_000);
    webs[1].child.kill("SIGCONT");
    await flowing();

    for (const [service, signal, cause] of [
      [services.postgres, "SIGQUIT", "its database"],
      [services.s3, "SIGTERM", "its file store"],
    ]) {
      await service.stop(signal);
      const { status, headers, body } = await apis[0]("PUT /files", "sent during an outage");
      expect([status, headers.has("retry-after"), body.error.message]).toEqual([
        503,
        true,
        expect.stringContaining(cause),
      ]);
      expect((await fetch(`${uploaders.origins[0]}/api/health`)).status).toBe(503);
      await service.start();
      await flowing();
    }

    streaming = false;
    await clients;
    for (const { id } of uploaders.acknowledged) await uploaders.decided(id);
    while ((await holders()).length > 0) await sleep(100);
    for (const each of [...webs, ...workers])
      expect(await each.stop(), each.lines.slice(-10).join("\n")).toEqual([0, null]);
    const decisions = await uploaders.verify(readSettings(env));
    console.log({
      ...figures,
      acknowledged: uploaders.acknowledged.length,
      decisions,
      setbacks: uploaders.setbacks,
    });
  },
  900_000,
);
