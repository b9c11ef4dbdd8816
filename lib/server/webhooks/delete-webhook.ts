import { z } from "zod";
import { idSchema } from "../fields";
import { operation } from "../operation";
import { requireWebhook } from "./stored-webhook";

/** What still waits for it is dropped. */
export const deleteWebhook = operation(
  { role: "admin", input: z.object({ id: idSchema }) },
  async ({ dock: { db } }, { id }): Promise<void> => {
    await requireWebhook(db, id);
    await db.webhook.deleteMany({ where: { id } });
  },
);
