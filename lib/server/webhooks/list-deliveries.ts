import { z } from "zod";
import { idSchema } from "../fields";
import type { Delivery } from "../generated/client";
import { operation } from "../operation";
import { type Page, pageWindow, pagingShape } from "../paging";
import { requireWebhook } from "./stored-webhook";

/** Newest first. */
export const listDeliveries = operation(
  { role: "admin", input: z.object({ id: idSchema, ...pagingShape }) },
  async ({ dock: { db } }, { id, ...paging }): Promise<Page<Delivery>> => {
    await requireWebhook(db, id);
    const where = { webhookId: id };
    const items = await db.delivery.findMany({ where, orderBy: { id: "desc" }, ...pageWindow(paging) });
    return { items, ...paging, total: await db.delivery.count({ where }) };
  },
);
