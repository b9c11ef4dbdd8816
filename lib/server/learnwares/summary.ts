import type { LearnwareState } from "../../dock/space/change";
import { DockError } from "../errors";
import type { Prisma } from "../generated/client";
import type { Queries } from "../storage/database";

export type State = "queued" | LearnwareState;

/** Enough to name a learnware, or the task that it brought, and to link to it. */
export interface LearnwareName {
  id: number;
  name: string;
  version: number;
  state: State;
}

/** By id. */
export type Names = Record<number, LearnwareName>;

export interface LearnwareSummary extends LearnwareName {
  /** Null when it failed as the first upload of a space, which then never came to be. */
  space: string | null;
  owner: { id: string; name: string };
  fileName: string;
  fileHash: string;
  bytes: number;
  /** Null until its file has been read. */
  format: string | null;
  tags: string[];
  licence: string;
  createdAt: Date;
}

export const nameSelect = { id: true, name: true, version: true, state: true } as const;

export const summarySelect = {
  ...nameSelect,
  space: { select: { name: true } },
  owner: { select: { id: true, name: true } },
  fileName: true,
  fileHash: true,
  bytes: true,
  format: true,
  tags: true,
  licence: true,
  createdAt: true,
} as const;

export function toName<Row extends { state: string }>(row: Row): Row & { state: State } {
  return { ...row, state: row.state as State };
}

export function toSummary(
  row: Prisma.LearnwareGetPayload<{ select: typeof summarySelect }>,
): LearnwareSummary {
  return { ...toName(row), space: row.space.name, tags: JSON.parse(row.tags) };
}

export async function namesOf(db: Queries, ids: Iterable<number>): Promise<Names> {
  const rows = await db.learnware.findMany({ where: { id: { in: [...new Set(ids)] } }, select: nameSelect });
  return Object.fromEntries(rows.map((row) => [row.id, toName(row)]));
}

export function noSuchLearnware(id: number): DockError {
  return new DockError("not-found", `There is no learnware number ${id}.`);
}
