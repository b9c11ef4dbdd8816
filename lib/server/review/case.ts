import { latestDecisions, type Told } from "../decisions/told";
import { type LearnwareSummary, summarySelect, toSummary } from "../learnwares/summary";
import type { Queries } from "../storage/database";

/** A learnware that is before an admin, with its latest decision. */
export interface Case extends LearnwareSummary {
  decision: Told;
  /** Whether its file is gone, so that it cannot be restored. */
  purged: boolean;
}

/** In the order of `ids`. */
export async function casesOf(db: Queries, ids: number[]): Promise<Case[]> {
  const rows = await db.learnware.findMany({
    where: { id: { in: ids } },
    select: { ...summarySelect, purgedAt: true },
  });
  const byId = new Map(rows.map((row) => [row.id, row]));
  const decisions = await latestDecisions(db, ids);
  return ids.map((id) => {
    const row = byId.get(id)!;
    return { ...toSummary(row), decision: decisions.get(id)!.told, purged: row.purgedAt !== null };
  });
}
