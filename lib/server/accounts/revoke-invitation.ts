import { z } from "zod";
import { idSchema } from "../fields";
import { operation } from "../operation";

export const revokeInvitation = operation(
  { role: "admin", input: z.object({ id: idSchema }) },
  async ({ dock }, { id }): Promise<void> => {
    await dock.db.invitation.deleteMany({ where: { id } });
  },
);
