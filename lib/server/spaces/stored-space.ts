import { type Layout, layoutSchema } from "../../dock/space/layout";
import { type Settings, settingsSchema } from "../../dock/space/settings";
import { DockError } from "../errors";
import type { Space as SpaceRow } from "../generated/client";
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

export async function requireSpace(db: Queries, name: string): Promise<StoredSpace> {
  const row = await db.space.findUnique({ where: { name } });
  if (!row) throw new DockError("not-found", `There is no space named "${name}".`);
  return parseSpace(row);
}
