import { sum } from "d3-array";
import { type Forecast, forecastSchema } from "../../dock/filter/what-if";
import { DockError } from "../errors";
import type { WhatIf as WhatIfRow } from "../generated/client";
import type { Queries } from "../storage/database";

export interface StoredWhatIf extends Forecast {
  id: number;
  state: "proposed" | "applied" | "undone";
  /** What the active models' files would shrink by. Negative when they would grow. */
  bytesSaved: number;
  createdAt: Date;
}

export async function requireWhatIf(db: Queries, id: number): Promise<WhatIfRow> {
  const row = await db.whatIf.findUnique({ where: { id } });
  if (!row) throw new DockError("not-found", `There is no what-if number ${id}.`);
  return row;
}

export const forecastOf = (row: WhatIfRow): Forecast => forecastSchema.parse(JSON.parse(row.forecast));

export async function describeWhatIf(db: Queries, row: WhatIfRow): Promise<StoredWhatIf> {
  const forecast = forecastOf(row);
  const rows = await db.learnware.findMany({
    where: { spaceId: row.spaceId },
    select: { id: true, bytes: true },
  });
  const bytes = new Map(rows.map(({ id, bytes }) => [id, bytes]));
  return {
    ...forecast,
    id: row.id,
    state: row.undoneBy ? "undone" : row.appliedBy ? "applied" : "proposed",
    bytesSaved: sum(forecast.retire, (id) => bytes.get(id)) - sum(forecast.admit, (id) => bytes.get(id)),
    createdAt: row.createdAt,
  };
}
