import { Counter, Gauge, Registry } from "prom-client";
import type { Queries } from "../storage/database";

/** Figures about the public spaces, read from the database so that every process gives the same. */
export async function spaceMetrics(db: Queries): Promise<string> {
  const spaces = await db.space.findMany({
    where: { private: false, name: { not: null } },
    select: { id: true, name: true },
  });
  const names = new Map(spaces.map(({ id, name }) => [id, name!]));
  const shown = <Row extends { spaceId: number }>(rows: Row[]): (Row & { space: string })[] =>
    rows.flatMap((row) => (names.has(row.spaceId) ? { ...row, space: names.get(row.spaceId)! } : []));

  const registry = new Registry();
  const metric = (
    name: string,
    help: string,
    ...labels: string[]
  ): { name: string; help: string; labelNames: string[]; registers: Registry[] } => ({
    name: `dock_${name}`,
    help,
    labelNames: ["space", ...labels],
    registers: [registry],
  });

  const learnwares = new Gauge(metric("learnwares", "Learnwares in each state.", "state"));
  for (const { space, state, _count } of shown(
    await db.learnware.groupBy({ by: ["spaceId", "state"], _count: true }),
  ))
    learnwares.set({ space, state }, _count);

  const decisions = new Counter(metric("decisions_total", "Decisions made.", "outcome"));
  for (const { space, outcome, _count } of shown(
    await db.decision.groupBy({ by: ["spaceId", "outcome"], _count: true }),
  ))
    decisions.inc({ space, outcome }, _count);

  const waiting = new Gauge(metric("queued_events", "Events that wait for a worker."));
  const wait = new Gauge(metric("queue_wait_seconds", "How long the oldest waiting event has waited."));
  for (const space of names.values()) for (const gauge of [waiting, wait]) gauge.set({ space }, 0);
  const queued = await db.event.groupBy({
    by: "spaceId",
    where: { number: null },
    _count: true,
    _min: { createdAt: true },
  });
  for (const { space, _count, _min } of shown(queued)) {
    waiting.set({ space }, _count);
    wait.set({ space }, (Date.now() - _min.createdAt!.getTime()) / 1000);
  }
  return registry.metrics();
}
