import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { clusterVariables, services } from "../../../test/support/settings";
import { openPool } from "../storage/cluster/postgres";
import { SharedQueue } from "./shared-queue";

test.skipIf(!services)("a worker goes on after the database failed it as a job ended", async () => {
  const url = (await clusterVariables("keep running", services)).DATABASE_URL;
  const pool = openPool(url, 1);
  const queue = await SharedQueue.open(url, { event: { findMany: async () => [], groupBy: async () => [] } });
  onTestFinished(() => Promise.all([queue.close(), pool.end()]));
  const rename = (from, to) => pool.query(`ALTER TABLE graphile_worker.${from} RENAME TO ${to}`);
  const worked = [];
  async function work(spaceId) {
    if (spaceId === 1) await rename("_private_jobs", "away");
    worked.push(spaceId);
    return "done";
  }
  await queue.decideWith({ work, signal: new AbortController().signal, stop() {} }, 1);
  queue.wake(1);
  await expect.poll(() => worked, { timeout: 10_000 }).toEqual([1]);
  await sleep(500);
  await rename("away", "_private_jobs");
  queue.wake(2);
  await expect.poll(() => worked, { timeout: 10_000 }).toEqual([1, 2]);
});
