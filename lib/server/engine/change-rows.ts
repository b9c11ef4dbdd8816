// The one place that maps a Change to rows and back. Each row carries the event that last wrote it.
import { max } from "d3-array";
import type { Change, LearnwareState } from "../../dock/space/change";
import { epochSchema } from "../../dock/space/settings";
import { specSchema } from "../../dock/spec/spec";
import { trialReportSchema } from "../../dock/trial/report";
import type { Prisma } from "../generated/client";
import type { Queries } from "../storage/database";
import { insert } from "../storage/insert";
import type { SpecSource } from "./spec-sources";
import { readUploads, UPLOAD } from "./upload-rows";

const STANDING = {
  state: true,
  successor: true,
  probation: true,
  pinned: true,
  aliased: true,
  removed: true,
} as const;
const TASK_ORDER: Prisma.TaskOrderByWithRelationInput[] = [{ event: "asc" }, { place: "asc" }];

export interface StoredChange extends Change {
  /** Of its uploads' files, where they could be read. */
  formats?: ReadonlyMap<number, string>;
  /** See sketch-records.ts. An epoch's replace all earlier ones. */
  sketches?: Uint8Array[];
}

export async function writeChange(tx: Queries, spaceId: number, change: StoredChange): Promise<void> {
  const stamp = { spaceId, event: change.number };
  if (change.epoch) {
    await tx.epoch.create({ data: { ...stamp, record: JSON.stringify(change.epoch) } });
    await tx.treeNode.deleteMany({ where: { spaceId } });
    await tx.loss.deleteMany({ where: { spaceId } });
    await tx.sketches.deleteMany({ where: { spaceId } });
  } else if (change.nodes.length > 0) {
    await tx.treeNode.deleteMany({ where: { taskId: { in: change.nodes.map(({ task }) => task) } } });
  }
  const decided = new Set(change.uploads.map(({ id }) => id));
  for (const { learnware: id, ...standing } of change.standings) {
    const first = decided.has(id) && { decidedEvent: change.number, format: change.formats?.get(id) };
    await tx.learnware.updateMany({
      where: { id },
      data: { ...standing, ...first, stateEvent: change.number, stateAt: new Date() },
    });
  }
  await insert(
    tx.task,
    change.tasks.map(({ id, packed }, place) => ({ ...stamp, id, place, packed: owned(packed) })),
  );
  await insert(
    tx.treeNode,
    change.nodes.map(({ task, parent, level, covdist }) => ({
      ...stamp,
      taskId: task,
      parent,
      level,
      covdist,
    })),
  );
  await insert(
    tx.loss,
    change.losses.map(({ learnware, packed }) => ({
      ...stamp,
      learnwareId: learnware,
      packed: owned(packed),
    })),
  );
  for (const packed of change.sketches ?? [])
    await tx.sketches.create({ data: { ...stamp, packed: owned(packed) }, select: { id: true } });
  for (const { account, date, learnware, spec, report } of change.trials) {
    const json = { spec: spec && JSON.stringify(spec), report: JSON.stringify(report) };
    await tx.trial.create({
      data: { ...stamp, ...json, accountId: account, date: new Date(date), learnwareId: learnware },
    });
  }
  if (change.erased.length > 0) await tx.task.deleteMany({ where: { id: { in: change.erased } } });
}

/** All that happened to a space after event `after`, as one change. */
export async function readChange(
  db: Queries,
  spaceId: number,
  after: number,
  specs?: SpecSource,
): Promise<StoredChange> {
  const later = { gt: after };
  const where = { spaceId, event: later };
  const latest = await db.event.groupBy({
    by: "kind",
    where: { spaceId, number: later },
    _max: { number: true },
  });
  const number = max(latest, ({ _max }) => _max.number) ?? after;
  const epoch = await db.epoch.findFirst({ where, orderBy: { event: "desc" } });
  const learnwares = await db.learnware.findMany({
    where: { spaceId, stateEvent: later },
    select: { ...STANDING, ...UPLOAD, decidedEvent: true, erasedEvent: true },
    orderBy: [{ stateEvent: "asc" }, { id: "asc" }],
  });
  const decided = learnwares
    .filter(({ decidedEvent }) => decidedEvent! > after)
    .sort((a, b) => a.decidedEvent! - b.decidedEvent!);
  const nodes = await db.treeNode.findMany({
    where,
    omit: { spaceId: true, event: true },
    orderBy: TASK_ORDER.map((task) => ({ task })),
  });
  const losses = await db.loss.findMany({
    where,
    select: { learnwareId: true, packed: true },
    orderBy: [{ event: "asc" }, { id: "asc" }],
  });
  const sketches = await db.sketches.findMany({ where, select: { packed: true } });
  const trials = await db.trial.findMany({ where, orderBy: { event: "asc" } });
  return {
    number,
    sweep: latest.find(({ kind }) => kind === "sweep")?._max.number ?? null,
    epoch: epoch && epochSchema.parse(JSON.parse(epoch.record)),
    uploads: await readUploads(db, decided, specs),
    standings: learnwares.map(({ id, state, successor, probation, pinned, aliased, removed }) => ({
      learnware: id,
      state: state as LearnwareState,
      successor,
      probation,
      pinned,
      aliased,
      removed,
    })),
    tasks: await db.task.findMany({ where, select: { id: true, packed: true }, orderBy: TASK_ORDER }),
    nodes: nodes.map(({ taskId, parent, level, covdist }) => ({ task: taskId, parent, level, covdist })),
    losses: losses.map(({ learnwareId, packed }) => ({ learnware: learnwareId, packed })),
    sketches: sketches.map(({ packed }) => packed),
    trials: trials.map(({ event, accountId, date, learnwareId, spec, report }) => ({
      event,
      account: accountId,
      date: date.getTime(),
      learnware: learnwareId,
      spec: spec === null ? null : specSchema.parse(JSON.parse(spec)),
      report: trialReportSchema.parse(JSON.parse(report)),
    })),
    erased: learnwares.filter(({ erasedEvent }) => erasedEvent! > after).map(({ id }) => id),
  };
}

/** Prisma takes only bytes that no other thread shares. */
const owned = (bytes: Uint8Array): Uint8Array<ArrayBuffer> => new Uint8Array(bytes);
