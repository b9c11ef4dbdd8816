import type { Signature } from "../../dock/model/predictor";
import type { Queries } from "../storage/database";
import { type LearnwareSummary, summarySelect, toSummary } from "./summary";

/** With its file, all that another machine needs to run a learnware. */
export interface Runnable extends LearnwareSummary {
  signature: Signature;
}

/** In the order given, leaving out those whose files are gone. The caller has checked that they may be seen. */
export async function runnablesOf(db: Queries, ids: number[]): Promise<Runnable[]> {
  const rows = await db.learnware.findMany({
    where: { id: { in: ids }, purgedAt: null },
    select: { ...summarySelect, content: { select: { signature: true } } },
  });
  return rows
    .map(({ content, ...row }) => ({ ...toSummary(row), signature: JSON.parse(content!.signature) }))
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}
