import type { User } from "../accounts/user";
import { DockError } from "../errors";
import type { Learnware } from "../generated/client";
import { parseSpace, type StoredSpace, visibleTo } from "../spaces/stored-space";
import type { Queries } from "../storage/database";
import { noSuchLearnware } from "./summary";

export interface StoredLearnware extends Learnware {
  space: StoredSpace;
}

export async function requireLearnware(db: Queries, user: User, id: number): Promise<StoredLearnware> {
  const row = await db.learnware.findUnique({
    where: { id, space: visibleTo(user) },
    include: { space: true },
  });
  if (!row) throw noSuchLearnware(id);
  return { ...row, space: parseSpace(row.space) };
}

/** `deed` finishes the sentence "Only its owner can". */
export async function requireOwn(
  db: Queries,
  user: User,
  id: number,
  deed: string,
): Promise<StoredLearnware> {
  const learnware = await requireLearnware(db, user, id);
  if (learnware.ownerId !== user.id) throw new DockError("forbidden", `Only its owner can ${deed}.`);
  return learnware;
}
