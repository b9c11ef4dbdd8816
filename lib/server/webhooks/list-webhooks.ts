import { z } from "zod";
import { operation } from "../operation";

export interface WebhookSummary {
  id: number;
  url: string;
  /** Null for every public space. */
  space: string | null;
  /** Deliveries that have been tried and have not arrived. */
  missed: number;
  createdAt: Date;
}

export const listWebhooks = operation(
  { role: "admin", input: z.object({}) },
  async ({ dock: { db } }): Promise<WebhookSummary[]> => {
    const missed = { where: { state: { not: "delivered" }, attempts: { gt: 0 } } };
    const rows = await db.webhook.findMany({
      include: { _count: { select: { deliveries: missed } } },
      orderBy: { id: "asc" },
    });
    const spaces = await db.space.findMany({
      where: { id: { in: rows.flatMap(({ spaceId }) => spaceId ?? []) } },
      select: { id: true, name: true },
    });
    return rows.map(({ id, url, spaceId, createdAt, _count }) => ({
      id,
      url,
      space: spaceId === null ? null : (spaces.find(({ id }) => id === spaceId)?.name ?? ""),
      missed: _count.deliveries,
      createdAt,
    }));
  },
);
