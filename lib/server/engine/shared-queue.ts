import { setTimeout as sleep } from "node:timers/promises";
import {
  Logger,
  makeWorkerUtils,
  run,
  type Runner,
  type SharedOptions,
  type Task,
  type WorkerUtils,
} from "graphile-worker";
import type pg from "pg";
import { z } from "zod";
import { log } from "../log";
import { repeat } from "../repeat";
import { openPool } from "../storage/cluster/postgres";
import type { Database } from "../storage/database";
import { type Deciders, RETRY_MS } from "./deciders";
import { waitingSpaces } from "./events";
import { keepRunning } from "./keep-running";
import type { Queue } from "./queue";

/** How long a space keeps a worker before it goes to the back of the line, if there is one. */
const TURN_MS = 5000;
const PATROL_MS = 3000;
/** graphile-worker would leave a dead worker's queue locked for four hours. Ours renew their locks at each patrol. */
const RENEW_LOCKS = `UPDATE graphile_worker._private_job_queues SET locked_at = now() WHERE queue_name = ANY($1)`;
const FREE_STALE_LOCKS = `SELECT graphile_worker.force_unlock_workers(ARRAY(
  SELECT locked_by FROM graphile_worker._private_job_queues WHERE locked_at < now() - interval '15 seconds'))`;
/** Whether a worker still holds a space, and no other waits. Letting go would then only cost it the space's cache. */
const MAY_GO_ON = `SELECT 1 FROM graphile_worker._private_job_queues WHERE queue_name = $1 AND locked_by = $2
  AND NOT EXISTS (SELECT 1 FROM graphile_worker._private_jobs job JOIN graphile_worker._private_job_queues queue
    ON queue.id = job.job_queue_id WHERE job.is_available AND job.run_at <= now() AND queue.locked_at IS NULL)`;

const logger = new Logger(
  () => (level, message) => log[level === "error" ? "warn" : "debug"](`Job queue: ${message}`),
);
const queueName = (spaceId: number): string => `space-${spaceId}`;

/** The queue of a dock that is many processes, on graphile-worker. A job only wakes a space, on a queue of its own. */
export class SharedQueue implements Queue {
  private readonly inHand = new Set<number>();
  private readonly waking = new Set<Promise<unknown>>();
  private worker?: { deciders: Deciders; stopRunner(): Promise<void>; stopPatrol(): Promise<void> };

  private constructor(
    private readonly db: Database,
    private readonly options: SharedOptions & { pgPool: pg.Pool },
    private readonly jobs: WorkerUtils,
  ) {}

  static async open(url: string, db: Database): Promise<SharedQueue> {
    const options = { pgPool: openPool(url, 4), logger };
    return new SharedQueue(db, options, await makeWorkerUtils(options));
  }

  /** Makes this process a worker, which takes as many spaces at once as it has threads. */
  async decideWith(deciders: Deciders, concurrency: number): Promise<void> {
    const decide: Task = async (payload, { job }) => {
      const spaceId = z.object({ spaceId: z.number() }).parse(payload).spaceId;
      this.inHand.add(spaceId);
      const mayGoOn = (): Promise<boolean> =>
        this.options.pgPool.query(MAY_GO_ON, [queueName(spaceId), job.locked_by]).then(
          ({ rows }) => rows.length > 0,
          () => false,
        );
      let end;
      do end = await deciders.work(spaceId, TURN_MS);
      while (end === "more" && !deciders.signal.aborted && (await mayGoOn()));
      this.inHand.delete(spaceId);
      if (end !== "done") await this.addJob(spaceId, end === "stuck" ? RETRY_MS : 0);
    };
    const start = (): Promise<Runner> =>
      run({
        ...this.options,
        concurrency,
        taskList: { decide },
        parsedCronItems: [],
        noHandleSignals: true,
        pollInterval: 500,
        // Batched, a job that cannot be closed ends the whole runner, which shows, and not just one of its threads.
        preset: { worker: { completeJobBatchDelay: 0, failJobBatchDelay: 0 } },
      });
    this.worker = {
      deciders,
      stopRunner: keepRunning(await start(), start),
      stopPatrol: repeat("Patrolling the job queue", PATROL_MS, () => this.patrol()),
    };
  }

  wake(spaceId: number): void {
    const adding = this.addJob(spaceId)
      .catch((err) => log.warn({ err, spaceId }, "A space was not woken, and waits for a worker's patrol"))
      .finally(() => this.waking.delete(adding));
    this.waking.add(adding);
  }

  async idle(): Promise<void> {
    await Promise.all(this.waking);
    const live =
      "SELECT 1 FROM graphile_worker.jobs WHERE locked_at IS NOT NULL OR attempts < max_attempts LIMIT 1";
    while ((await this.options.pgPool.query(live)).rows.length > 0) await sleep(20);
  }

  async stop(): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    await Promise.all([worker?.deciders.stop(), worker?.stopRunner(), worker?.stopPatrol()]);
  }

  async close(): Promise<void> {
    await Promise.all([this.stop(), ...this.waking]);
    await this.jobs.release();
    await this.options.pgPool.end();
  }

  /** Its key keeps a space to one waiting job. */
  private addJob(spaceId: number, delayMs = 0): Promise<unknown> {
    const name = queueName(spaceId);
    const runAt = delayMs ? new Date(Date.now() + delayMs) : undefined;
    return this.jobs.addJob(
      "decide",
      { spaceId },
      { queueName: name, jobKey: name, jobKeyMode: "preserve_run_at", runAt },
    );
  }

  /** Makes up for processes that died: workers that held a space, and web processes that were about to wake one. */
  private async patrol(): Promise<void> {
    const { pgPool } = this.options;
    await pgPool.query(RENEW_LOCKS, [[...this.inHand].map(queueName)]);
    await pgPool.query(FREE_STALE_LOCKS);
    await this.jobs.cleanup({ tasks: ["DELETE_PERMAFAILED_JOBS"] });
    const { rows } = await pgPool.query("SELECT key FROM graphile_worker.jobs");
    const woken = new Set(rows.map(({ key }) => key));
    for (const spaceId of await waitingSpaces(this.db))
      if (!woken.has(queueName(spaceId))) await this.addJob(spaceId);
  }
}
