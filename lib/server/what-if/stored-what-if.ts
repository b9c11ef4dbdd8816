import { z } from "zod";
import { forecastSchema } from "../../dock/filter/what-if";
import { DockError } from "../errors";
import type { WhatIf as WhatIfRow } from "../generated/client";
import type { Queries } from "../storage/database";

const recordSchema = forecastSchema.extend({
  /** What the active models' files would shrink by. Negative when they would grow. */
  bytesSaved: z.number(),
});

export interface StoredWhatIf extends z.infer<typeof recordSchema> {
  id: number;
  state: "proposed" | "applied" | "undone";
  createdAt: Date;
}

export async function requireWhatIf(db: Queries, id: number): Promise<WhatIfRow> {
  const row = await db.whatIf.findUnique({ where: { id } });
  if (!row) throw new DockError("not-found", `There is no what-if number ${id}.`);
  return row;
}

export function parseWhatIf({ id, forecast, appliedBy, undoneBy, createdAt }: WhatIfRow): StoredWhatIf {
  const state = undoneBy ? "undone" : appliedBy ? "applied" : "proposed";
  return { ...recordSchema.parse(JSON.parse(forecast)), id, state, createdAt };
}
