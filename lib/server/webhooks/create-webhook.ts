import { randomBytes } from "node:crypto";
import { z } from "zod";
import { DockError } from "../errors";
import { operation } from "../operation";
import { requireSpace } from "../spaces/stored-space";
import { checkUrl } from "./address";

const MAX_WEBHOOKS = 50;

const inputSchema = z.object({
  url: z
    .url({ protocol: /^https?$/, error: "A webhook's address begins with http:// or https://." })
    .max(2000),
  /** Without one, it hears of every public space. */
  space: z.string().optional(),
});

/** The secret is given only here. */
export const createWebhook = operation(
  { role: "admin", input: inputSchema },
  async ({ dock: { db, settings }, user }, { url, space }): Promise<{ id: number; secret: string }> => {
    checkUrl(url, settings.privateWebhooks);
    if ((await db.webhook.count()) >= MAX_WEBHOOKS)
      throw new DockError("conflict", `A dock can have ${MAX_WEBHOOKS} webhooks. Delete one first.`);
    const spaceId = space === undefined ? null : (await requireSpace(db, user, space)).id;
    const secret = `whsec_${randomBytes(32).toString("base64")}`;
    return db.webhook.create({ data: { url, spaceId, secret }, select: { id: true, secret: true } });
  },
);
