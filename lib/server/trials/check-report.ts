import type { TrialReport } from "../../dock/trial/report";
import { DockError } from "../errors";
import type { StoredSpace } from "../spaces/stored-space";
import type { Queries } from "../storage/database";

/** Refuses a report that no honest trial in this space could give. */
export async function checkReport(db: Queries, space: StoredSpace, report: TrialReport): Promise<void> {
  const ids = report.scores.map(({ learnware }) => learnware);
  const known = await db.learnware.count({
    where: { id: { in: ids }, spaceId: space.id, state: { in: ["active", "retired"] } },
  });
  if (known < ids.length)
    throw new DockError("invalid", "The trial scores a model that was never active in this space.");
  const scores = [report.constant, report.own ?? 0, ...report.scores.map(({ score }) => score)];
  if (space.layout.task === "classification" && scores.some((score) => score > 2))
    throw new DockError("invalid", "The trial has a Brier score above 2.");
}
