// What a worker thread can be asked to do: see thread.ts.
import { Piscina } from "piscina";
import type { Decision } from "../../dock/filter/decision";
import { type Forecast, forecast, type Proposal } from "../../dock/filter/what-if";
import { buildSpec } from "../../dock/spec/build";
import type { Spec } from "../../dock/spec/spec";
import { readTable } from "../../dock/table/read";
import { type Result, toResult } from "../errors";
import type { SentTable } from "../search/build-spec-from-rows";
import { backendOf } from "../storage/storage";
import { decideDryRun, type DryRunJob } from "./dry-run";
import { type Job, SpaceWorker } from "./space-worker";

const worker = new SpaceWorker((await backendOf(Piscina.workerData)).connect());

export const takeEvent = (spaceId: number): Promise<Job | null> => worker.takeEvent(spaceId);
export const applyEvent = (job: Job): Promise<void> => worker.applyEvent(job);
export const abandonEvent = (job: Job): Promise<void> => worker.abandonEvent(job);

export function dryRun(job: DryRunJob): Promise<Result<Decision[]>> {
  return toResult(async () => {
    const space = await worker.space(job.spaceId);
    return decideDryRun(space, job, worker.models.loader(space.active));
  });
}

export function whatIf({ spaceId, ...proposal }: Proposal & { spaceId: number }): Promise<Result<Forecast>> {
  return toResult(async () => {
    const space = await worker.space(spaceId);
    return forecast(space, proposal, worker.models.loader(space.active));
  });
}

export function specOfSentTable({ table, readOptions, columns, kernel }: SentTable): Promise<Result<Spec>> {
  return toResult(async () => {
    const rows = await readTable(table, { ...readOptions, columns, only: true, sample: Infinity });
    return buildSpec(rows, { columns, kernel, totalRows: rows.totalRows });
  });
}
