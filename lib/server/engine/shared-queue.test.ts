import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { startDock } from "../../../test/support/server";
import { services } from "../../../test/support/settings";
import { SharedQueue } from "./shared-queue";

test.skipIf(!services)(
  "a worker keeps a busy space while no other waits, and gives way when one does",
  async () => {
    const { dock } = await startDock();
    await dock.queue.stop();
    const queue = await SharedQueue.open(dock.settings.services.databaseUrl, dock.db);
    onTestFinished(() => queue.close());
    const stopping = new AbortController();
    const turns = [];
    async function work(spaceId) {
      const [job] = await dock.db.$queryRaw`SELECT id FROM graphile_worker.jobs WHERE locked_at IS NOT NULL`;
      turns.push({ spaceId, job: job.id });
      return sleep(20, spaceId === 1 ? "more" : "done");
    }
    await queue.decideWith({ work, signal: stopping.signal, stop: () => stopping.abort() }, 1);

    queue.wake(1);
    await vi.waitFor(() => expect(turns.length).toBeGreaterThan(4), 20_000);
    expect(new Set(turns.map(({ job }) => job)).size).toBe(1);
    queue.wake(2);
    await vi.waitFor(() => expect(turns.map(({ spaceId }) => spaceId).join("")).toMatch(/121/), 20_000);
  },
);
