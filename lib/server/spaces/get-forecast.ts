import { z } from "zod";
import { DockError } from "../errors";
import { idSchema } from "../fields";
import { type LearnwareName, namesOf } from "../learnwares/summary";
import { operation } from "../operation";
import { type Page, pagingShape } from "../paging";
import { parseWhatIf, type StoredWhatIf } from "../what-if/stored-what-if";
import { requireSpace } from "./stored-space";

/** Its items are the learnwares that it would bring in, then those that it would retire. */
export interface NamedForecast extends Page<LearnwareName & { admitted: boolean }> {
  whatIf: StoredWhatIf;
}

/** One of a space's what-ifs, with a page of the learnwares that it changes. */
export const getForecast = operation(
  { role: "admin", input: z.object({ space: z.string(), id: idSchema, ...pagingShape }) },
  async ({ dock: { db }, user }, { space, id, page, pageSize }): Promise<NamedForecast> => {
    const { id: spaceId } = await requireSpace(db, user, space);
    const row = await db.whatIf.findUnique({ where: { id, spaceId } });
    if (!row) throw new DockError("not-found", `There is no what-if number ${id} in ${space}.`);
    const whatIf = parseWhatIf(row);
    const changed = [...whatIf.admit, ...whatIf.retire];
    const shown = changed.slice((page - 1) * pageSize, page * pageSize);
    const names = await namesOf(db, shown);
    const items = shown.map((id) => ({ ...names[id], admitted: whatIf.admit.includes(id) }));
    return { whatIf, items, page, pageSize, total: changed.length };
  },
);
