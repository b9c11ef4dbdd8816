import { max, quantile, sum } from "d3-array";
import { z } from "zod";
import { operation } from "../operation";
import type { Queries } from "../storage/database";
import { requireSpace } from "./stored-space";

const TIMED_UPLOADS = 200;
const LEFT_OUT = ["rejected", "retired"];

/** In milliseconds. */
export interface Spread {
  median: number;
  p95: number;
  longest: number;
}

export interface Overview {
  bytes: {
    active: number;
    /** Of the models that were not added or were retired. */
    saved: number;
    /** The part of `saved` whose files have not been purged. */
    savedButStored: number;
  };
  queue: { waiting: number; since: Date | null };
  /** Over the latest uploads; null before the first is decided. */
  timings: { uploads: number; wait: Spread; work: Spread } | null;
  /** How long the latest epoch took to fit. */
  epochMs: number | null;
}

const spreadOf = (times: number[]): Spread => ({
  median: quantile(times, 0.5)!,
  p95: quantile(times, 0.95)!,
  longest: max(times)!,
});

async function timingsOf(db: Queries, spaceId: number): Promise<Overview["timings"]> {
  const events = await db.event.findMany({
    where: { spaceId, kind: "upload", number: { not: null }, workMs: { not: null } },
    select: { createdAt: true, appliedAt: true, workMs: true },
    orderBy: { number: "desc" },
    take: TIMED_UPLOADS,
  });
  if (events.length === 0) return null;
  const waits = events.map(({ createdAt, appliedAt, workMs }) =>
    Math.max(0, appliedAt!.getTime() - createdAt.getTime() - workMs!),
  );
  return {
    uploads: events.length,
    wait: spreadOf(waits),
    work: spreadOf(events.map(({ workMs }) => workMs!)),
  };
}

async function bytesOf(db: Queries, spaceId: number): Promise<Overview["bytes"]> {
  const byState = await db.learnware.groupBy({ by: "state", where: { spaceId }, _sum: { bytes: true } });
  const total = (states: string[]): number =>
    sum(byState, ({ state, _sum }) => (states.includes(state) ? _sum.bytes : 0));
  const stored = await db.learnware.aggregate({
    where: { spaceId, state: { in: LEFT_OUT }, purgedAt: null },
    _sum: { bytes: true },
  });
  return { active: total(["active"]), saved: total(LEFT_OUT), savedButStored: stored._sum.bytes ?? 0 };
}

/** What filtering has saved in a space, and how its queue is doing. */
export const getSpaceOverview = operation(
  { role: "admin", input: z.object({ space: z.string() }) },
  async ({ dock: { db }, user }, { space }): Promise<Overview> => {
    const { id: spaceId } = await requireSpace(db, user, space);
    const waiting = await db.event.aggregate({
      where: { spaceId, number: null },
      _count: true,
      _min: { createdAt: true },
    });
    const epoch = await db.event.findFirst({
      where: { spaceId, kind: "epoch", number: { not: null } },
      select: { workMs: true },
      orderBy: { number: "desc" },
    });
    return {
      bytes: await bytesOf(db, spaceId),
      queue: { waiting: waiting._count, since: waiting._min.createdAt },
      timings: await timingsOf(db, spaceId),
      epochMs: epoch?.workMs ?? null,
    };
  },
);
