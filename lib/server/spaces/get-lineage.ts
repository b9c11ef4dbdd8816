import { z } from "zod";
import type { Decision } from "../../dock/filter/decision";
import { latestDecisions, type Told } from "../decisions/told";
import { DockError } from "../errors";
import { idSchema } from "../fields";
import { type LearnwareName, namesOf } from "../learnwares/summary";
import { operation } from "../operation";
import { type Page, pagingShape } from "../paging";
import { families } from "./list-heirs";
import { requireSpace } from "./stored-space";

/** A model's time as an active one, measured in the space's uploads. */
export interface Life extends LearnwareName {
  from: number;
  to: number;
  /** What took its task when it was retired, which may be retired itself by now. */
  replacedBy: number | null;
  /** Its retirement, or for the heir its admission. */
  decision: Told;
}

/** Its items are the retired models whose tasks the heir answers for, the latest admitted first. */
export interface Lineage extends Page<Life> {
  heir: Life;
}

function replacerOf({ learnware, reason }: Decision): number | null {
  if ("cover" in reason) return reason.cover.other;
  if (reason.kind === "near-copy") return reason.successor;
  if (!("replacements" in reason)) return null;
  return reason.replacements.find(({ task }) => task === learnware)?.by ?? null;
}

/** Who replaced whom, up to the active model that stands for `model` today. */
export const getLineage = operation(
  { role: "admin", input: z.object({ space: z.string(), model: idSchema, ...pagingShape }) },
  async ({ dock: { db, replicas }, user }, { space, model, page, pageSize }): Promise<Lineage> => {
    const replica = await replicas.current(await requireSpace(db, user, space));
    const heir = replica.standIn(model);
    if (heir === null) throw new DockError("not-found", `No active model stands for learnware ${model}.`);
    const now = replica.uploads.size;
    const family = families(replica).find(([id]) => id === heir)?.[1] ?? [];
    const shown = family.reverse().slice((page - 1) * pageSize, page * pageSize);

    const ids = [heir, ...shown];
    const names = await namesOf(db, ids);
    const admissions = await db.decision.findMany({
      where: { learnwareId: { in: ids }, outcome: "admitted" },
      select: { learnwareId: true, uploads: true },
      orderBy: { id: "asc" },
    });
    const admittedAt = new Map(admissions.map(({ learnwareId, uploads }) => [learnwareId, uploads]));
    const [ends, beginning] = [
      await latestDecisions(db, shown, "retired"),
      await latestDecisions(db, [heir], "admitted"),
    ];
    const life = (id: number): Life => {
      const { told, record } = (id === heir ? beginning : ends).get(id)!;
      const to = id === heir ? now : record.size.uploads;
      const replacedBy = id === heir ? null : replacerOf(record);
      return { ...names[id], from: Math.min(admittedAt.get(id)!, to), to, replacedBy, decision: told };
    };
    return { heir: life(heir), items: shown.map(life), page, pageSize, total: family.length };
  },
);
