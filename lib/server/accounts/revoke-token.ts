import { z } from "zod";
import { DockError } from "../errors";
import { idSchema } from "../fields";
import { operation } from "../operation";

export const revokeToken = operation(
  { role: "reader", input: z.object({ id: idSchema }) },
  async ({ dock: { db }, user }, { id }): Promise<void> => {
    const { count } = await db.token.deleteMany({ where: { id, userId: user.id } });
    if (count === 0) throw new DockError("not-found", `You have no token number ${id}.`);
  },
);
