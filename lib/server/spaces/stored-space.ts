import { type Layout, layoutSchema } from "../../dock/space/layout";
import { type Settings, settingsSchema } from "../../dock/space/settings";
import type { User } from "../accounts/user";
import { DockError } from "../errors";
import type { Prisma, Space as SpaceRow } from "../generated/client";
import type { Queries } from "../storage/database";

export interface StoredSpace extends Omit<SpaceRow, "layout" | "settings" | "classes"> {
  layout: Layout;
  /** Those that it began with. */
  settings: Settings;
  classes: string[];
}

export function parseSpace(row: SpaceRow): StoredSpace {
  return {
    ...row,
    layout: layoutSchema.parse(JSON.parse(row.layout)),
    settings: settingsSchema.parse(JSON.parse(row.settings)),
    classes: JSON.parse(row.classes),
  };
}

/** Every query that reaches into spaces has this in it, so that nothing of a private one shows. */
export function visibleTo({ id, role }: User): Prisma.SpaceWhereInput {
  return role === "admin" ? {} : { OR: [{ private: false }, { members: { some: { userId: id } } }] };
}

/** A private space is not found by those who may not see it. */
export async function requireSpace(db: Queries, user: User, name: string): Promise<StoredSpace> {
  const row = await db.space.findFirst({ where: { name, ...visibleTo(user) } });
  if (!row) throw new DockError("not-found", `There is no space named "${name}".`);
  return parseSpace(row);
}
