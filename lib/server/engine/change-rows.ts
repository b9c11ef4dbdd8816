// The one place that maps a Change to rows and back. Each row carries the event that last wrote it.
import type { Change, LearnwareState, Upload } from "../../dock/space/change";
import { epochSchema } from "../../dock/space/settings";
import { specSchema } from "../../dock/spec/spec";
import { trialReportSchema } from "../../dock/trial/report";
import type { Prisma } from "../generated/client";
import type { Queries } from "../storage/database";

const TASK_ORDER: Prisma.TaskOrderByWithRelationInput[] = [{ event: "asc" }, { place: "asc" }];

export async function writeChange(tx: Queries, spaceId: number, change: Change): Promise<void> {
  const stamp = { spaceId, event: change.number };
  if (change.epoch) {
    await tx.epoch.create({ data: { ...stamp, record: JSON.stringify(change.epoch) } });
    await tx.treeNode.deleteMany({ where: { spaceId } });
    await tx.loss.deleteMany({ where: { spaceId } });
  } else {
    await tx.treeNode.deleteMany({ where: { taskId: { in: change.nodes.map(({ task }) => task) } } });
  }
  await tx.learnware.updateMany({
    where: { id: { in: change.uploads.map(({ id }) => id) } },
    data: { decidedEvent: change.number },
  });
  for (const { learnware, ...standing } of change.standings) {
    await tx.learnware.updateMany({
      where: { id: learnware },
      data: { ...standing, stateEvent: change.number, stateAt: new Date() },
    });
  }
  await tx.task.createMany({
    data: change.tasks.map(({ id, packed }, place) => ({ ...stamp, id, place, packed: owned(packed) })),
  });
  await tx.treeNode.createMany({
    data: change.nodes.map(({ task, parent, level, covdist }) => ({
      ...stamp,
      taskId: task,
      parent,
      level,
      covdist,
    })),
  });
  await tx.loss.createMany({
    data: change.losses.map(({ learnware, packed }) => ({
      ...stamp,
      learnwareId: learnware,
      packed: owned(packed),
    })),
  });
  for (const { account, date, learnware, spec, report } of change.trials) {
    const json = { spec: spec && JSON.stringify(spec), report: JSON.stringify(report) };
    await tx.trial.create({
      data: { ...stamp, ...json, accountId: account, date: new Date(date), learnwareId: learnware },
    });
  }
  await tx.task.deleteMany({ where: { id: { in: change.erased } } });
}

/** All that happened to a space after event `after`, as one change. */
export async function readChange(db: Queries, spaceId: number, after: number): Promise<Change> {
  const { number } = await db.space.findUniqueOrThrow({ where: { id: spaceId }, select: { number: true } });
  const later = { gt: after };
  const where = { spaceId, event: later };
  const epoch = await db.epoch.findFirst({ where, orderBy: { event: "desc" } });
  const standings = await db.learnware.findMany({
    where: { spaceId, stateEvent: later },
    select: {
      id: true,
      state: true,
      successor: true,
      probation: true,
      pinned: true,
      aliased: true,
      removed: true,
    },
    orderBy: [{ stateEvent: "asc" }, { id: "asc" }],
  });
  const nodes = await db.treeNode.findMany({ where, orderBy: TASK_ORDER.map((task) => ({ task })) });
  const losses = await db.loss.findMany({ where, orderBy: [{ event: "asc" }, { id: "asc" }] });
  const sweep = await db.event.aggregate({
    where: { spaceId, kind: "sweep", number: later },
    _max: { number: true },
  });
  const trials = await db.trial.findMany({ where, orderBy: { event: "asc" } });
  const erased = await db.learnware.findMany({
    where: { spaceId, stateEvent: later, erasedEvent: later },
    select: { id: true },
  });
  return {
    number,
    sweep: sweep._max.number,
    epoch: epoch && epochSchema.parse(JSON.parse(epoch.record)),
    uploads: await readUploads(db, { spaceId, decidedEvent: later }),
    standings: standings.map(({ id, state, ...rest }) => ({
      ...rest,
      learnware: id,
      state: state as LearnwareState,
    })),
    tasks: await db.task.findMany({ where, select: { id: true, packed: true }, orderBy: TASK_ORDER }),
    nodes: nodes.map(({ taskId, parent, level, covdist }) => ({ task: taskId, parent, level, covdist })),
    losses: losses.map(({ learnwareId, packed }) => ({ learnware: learnwareId, packed })),
    trials: trials.map(({ event, accountId, date, learnwareId, spec, report }) => ({
      event,
      account: accountId,
      date: date.getTime(),
      learnware: learnwareId,
      spec: spec === null ? null : specSchema.parse(JSON.parse(spec)),
      report: trialReportSchema.parse(JSON.parse(report)),
    })),
    erased: erased.map(({ id }) => id),
  };
}

export async function readUploads(db: Queries, where: Prisma.LearnwareWhereInput): Promise<Upload[]> {
  const rows = await db.learnwareContent.findMany({
    where: { learnware: where },
    select: { spec: true, learnware: { select: { id: true, ownerId: true, name: true, date: true } } },
    orderBy: { learnware: { decidedEvent: "asc" } },
  });
  return rows.map(({ spec, learnware: { id, ownerId, name, date } }) => ({
    id,
    account: ownerId,
    name,
    date: date.getTime(),
    spec: JSON.parse(spec),
  }));
}

/** Prisma takes only bytes that no other thread shares. */
const owned = (bytes: Uint8Array): Uint8Array<ArrayBuffer> => new Uint8Array(bytes);
