import type { Decision } from "../../dock/filter/decision";
import { sentence } from "../../dock/filter/sentence";
import { nameFrom } from "../learnwares/full-name";
import { type Names, namesOf } from "../learnwares/summary";
import type { Queries } from "../storage/database";
import { mainIds, parseDecision, type StoredDecision } from "./stored-decision";

/** A decision in a sentence, with enough to link to its explanation. */
export interface Told extends Pick<StoredDecision, "learnware" | "event" | "outcome" | "createdAt"> {
  sentence: string;
}

export function tell(decision: StoredDecision, names: Names): Told {
  const { learnware, event, outcome, createdAt } = decision;
  return { learnware, event, outcome, createdAt, sentence: sentence(decision, nameFrom(names)) };
}

/** By learnware: its latest decision, or the latest with an outcome. */
export async function latestDecisions(
  db: Queries,
  learnwares: number[],
  outcome?: Decision["outcome"],
): Promise<Map<number, { record: StoredDecision; told: Told }>> {
  const latest = await db.decision.groupBy({
    by: "learnwareId",
    where: { learnwareId: { in: learnwares }, outcome },
    _max: { id: true },
  });
  const rows = await db.decision.findMany({ where: { id: { in: latest.map(({ _max }) => _max.id!) } } });
  const records = rows.map(parseDecision);
  const names = await namesOf(db, records.flatMap(mainIds));
  return new Map(records.map((record) => [record.learnware, { record, told: tell(record, names) }]));
}
