import { z } from "zod";
import { layoutSchema } from "../../dock/space/layout";
import { settingsSchema } from "../../dock/space/settings";
import type { User } from "../accounts/user";
import { DockError } from "../errors";
import { spaceNameSchema } from "../fields";
import { requireRole } from "../operation";
import type { Queries } from "../storage/database";
import { checkSettings } from "./check-settings";
import { parseSpace, type StoredSpace } from "./stored-space";

export const newSpaceSchema = z.strictObject({
  name: spaceNameSchema,
  description: z.string().trim().max(500).default(""),
  layout: layoutSchema,
  /** Its maker becomes its first member. */
  private: z.boolean().default(false),
  /** Only an admin may give these. */
  settings: settingsSchema.optional(),
});

/** A space is made in the transaction that queues its first upload, so that none is ever empty. */
export async function createSpace(
  tx: Queries,
  user: User,
  { name, description, layout, settings, private: hidden }: z.output<typeof newSpaceSchema>,
  classes: string[],
): Promise<StoredSpace> {
  if (settings) {
    requireRole(user, "admin");
    checkSettings(layout, settings);
  }
  if (await tx.space.count({ where: { name } })) {
    throw new DockError(
      "conflict",
      `There is already a space named "${name}". Pick it, or choose another name.`,
    );
  }
  const data = {
    name,
    description,
    layout: JSON.stringify(layout),
    settings: JSON.stringify(settings ?? settingsSchema.parse({})),
    classes: JSON.stringify(classes),
    private: hidden,
    members: { create: hidden ? [{ userId: user.id }] : [] },
  };
  return parseSpace(await tx.space.create({ data }));
}
