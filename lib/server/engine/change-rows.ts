// The one place that maps a Change to rows and back. Each row carries the event that last wrote it.
import type { Change, LearnwareState, Upload } from "../../dock/space/change";
import { epochSchema } from "../../dock/space/settings";
import type { Prisma } from "../generated/client";
import type { Queries } from "../storage/database";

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
  for (const { learnware, state } of change.states) {
    await tx.learnware.updateMany({ where: { id: learnware }, data: { state, stateEvent: change.number } });
  }
  await tx.task.createMany({
    data: change.tasks.map(({ id, packed }) => ({ ...stamp, id, packed: owned(packed) })),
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
}

/** All that happened to a space after event `after`, as one change. */
export async function readChange(db: Queries, spaceId: number, after: number): Promise<Change> {
  const { number } = await db.space.findUniqueOrThrow({ where: { id: spaceId }, select: { number: true } });
  const later = { gt: after };
  const where = { spaceId, event: later };
  const epoch = await db.epoch.findFirst({ where, orderBy: { event: "desc" } });
  const states = await db.learnware.findMany({
    where: { spaceId, stateEvent: later },
    select: { id: true, state: true },
    orderBy: [{ stateEvent: "asc" }, { id: "asc" }],
  });
  const nodes = await db.treeNode.findMany({ where, orderBy: { task: { event: "asc" } } });
  const losses = await db.loss.findMany({ where, orderBy: [{ event: "asc" }, { id: "asc" }] });
  return {
    number,
    epoch: epoch && epochSchema.parse(JSON.parse(epoch.record)),
    uploads: await readUploads(db, { spaceId, decidedEvent: later }),
    states: states.map(({ id, state }) => ({ learnware: id, state: state as LearnwareState })),
    tasks: await db.task.findMany({ where, select: { id: true, packed: true }, orderBy: { event: "asc" } }),
    nodes: nodes.map(({ taskId, parent, level, covdist }) => ({ task: taskId, parent, level, covdist })),
    losses: losses.map(({ learnwareId, packed }) => ({ learnware: learnwareId, packed })),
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
