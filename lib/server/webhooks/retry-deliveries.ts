import { z } from "zod";
import { idSchema } from "../fields";
import { operation } from "../operation";
import { requireWebhook } from "./stored-webhook";

/** For when a receiver is mended: all that it has missed falls due now. */
export const retryDeliveries = operation(
  { role: "admin", input: z.object({ id: idSchema }) },
  async ({ dock: { db } }, { id }): Promise<{ count: number }> => {
    await requireWebhook(db, id);
    return db.delivery.updateMany({
      where: { webhookId: id, state: { not: "delivered" }, attempts: { gt: 0 } },
      data: { state: "waiting", attempts: 0, dueAt: new Date() },
    });
  },
);
