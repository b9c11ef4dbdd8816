import { z } from "zod";
import { idSchema } from "../fields";
import { operation } from "../operation";
import { requireWebhook } from "./stored-webhook";

/** Queues a message of type "test", which goes the way that a decision's does. */
export const testWebhook = operation(
  { role: "admin", input: z.object({ id: idSchema }) },
  async ({ dock: { db } }, { id }): Promise<void> => {
    await requireWebhook(db, id);
    await db.delivery.create({ data: { webhookId: id } });
  },
);
