import { z } from "zod";
import { DockError } from "../errors";
import { idSchema, noteSchema } from "../fields";
import { requireOwn } from "../learnwares/stored-learnware";
import { operation } from "../operation";

/** Asks an admin to admit a rejected, retired or held learnware. */
export const appealDecision = operation(
  { role: "developer", input: z.object({ id: idSchema, note: noteSchema }) },
  ({ dock: { db }, user }, { id, note }): Promise<{ appeal: number }> =>
    db.$transaction(async (tx) => {
      const { state, purgedAt } = await requireOwn(tx, user, id, "appeal");
      if (!["rejected", "retired", "held"].includes(state))
        throw new DockError("conflict", `It is ${state}, so there is nothing to appeal against.`);
      if (purgedAt) throw new DockError("gone", "Its file is gone. Upload it again.");
      if (await tx.appeal.count({ where: { learnwareId: id, state: "open" } }))
        throw new DockError("conflict", "An appeal is waiting for an admin already.");
      return { appeal: (await tx.appeal.create({ data: { learnwareId: id, note } })).id };
    }),
);
