import { z } from "zod";
import { phraseOf } from "../../dock/match/names";
import { columnNameSchema, MAX_COLUMNS } from "../../dock/space/layout";
import { nameKey, quoted } from "../../dock/table/names";
import { DockError } from "../errors";
import { operation } from "../operation";
import { requireSpace } from "../spaces/stored-space";

const inputSchema = z.object({
  space: z.string(),
  names: z.array(z.object({ column: columnNameSchema, alias: columnNameSchema })).max(MAX_COLUMNS),
});

/** Remembers what the caller calls a space's columns, in place of what they said before. Gives the number kept. */
export const teachAliases = operation(
  { role: "reader", input: inputSchema },
  async ({ dock: { db }, user }, { space, names }): Promise<number> => {
    const { id: spaceId, layout } = await requireSpace(db, user, space);
    const unknown = names.find(({ column }) => !layout.columns.some(({ name }) => name === column));
    if (unknown) throw new DockError("invalid", `The space has no column ${quoted(unknown.column)}.`);
    // A name such as c1, or one that is a column's own, would mislead the next user.
    const taken = new Set(layout.columns.map(({ name }) => nameKey(name)));
    const telling = names.filter(({ alias }) => !phraseOf(alias).opaque && !taken.has(nameKey(alias)));
    const own = { spaceId, userId: user.id };
    const data = [...new Map(telling.map((name) => [name.column, { ...own, ...name }])).values()];
    await db.$transaction(async (tx) => {
      await tx.columnAlias.deleteMany({ where: own });
      await tx.columnAlias.createMany({ data });
    });
    return data.length;
  },
);
