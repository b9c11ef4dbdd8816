import { z } from "zod";
import { DockError } from "../errors";
import { ownQuotasSchema } from "../limits/quota-schema";
import { operation } from "../operation";
import { type Person, requirePerson, toPerson } from "./person";
import { roleSchema } from "./user";

const inputSchema = z.object({
  user: z.string(),
  role: roleSchema.optional(),
  disabled: z.boolean().optional(),
  quotas: ownQuotasSchema.optional(),
});

/** What is left out stays as it is. */
export const changeUser = operation(
  { role: "admin", input: inputSchema },
  ({ dock: { db } }, { user, role, disabled, quotas }): Promise<Person> =>
    db.$transaction(async (tx) => {
      const admins = { role: "admin", disabled: false, demo: false } as const;
      const { id } = await requirePerson(tx, user);
      const before = await tx.user.count({ where: admins });
      const data = { role, disabled, quotas: quotas && JSON.stringify(quotas) };
      const changed = await tx.user.update({ where: { id }, data });
      if (before > 0 && (await tx.user.count({ where: admins })) === 0)
        throw new DockError(
          "conflict",
          "The dock would have no admin left. Make someone else an admin first.",
        );
      if (disabled) await tx.session.deleteMany({ where: { userId: id } });
      return toPerson(changed);
    }),
);
