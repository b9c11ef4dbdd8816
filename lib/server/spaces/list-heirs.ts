import { groups } from "d3-array";
import { z } from "zod";
import type { Space } from "../../dock/space/space";
import { type LearnwareName, namesOf } from "../learnwares/summary";
import { operation } from "../operation";
import { type Page, pageOf, pagingShape } from "../paging";
import { requireSpace } from "./stored-space";

export interface Heir extends LearnwareName {
  /** The retired models whose tasks it answers for. */
  replaced: number;
}

/** Each active model that answers for retired ones, with them. */
export function families(space: Space): [heir: number, retired: number[]][] {
  const retired = [...space.tasks.keys()].filter((task) => !space.active.has(task));
  return groups(retired, (task) => space.standIn(task)).filter(
    (family): family is [number, number[]] => family[0] !== null,
  );
}

/** The active models that took others' places, those that took most first. */
export const listHeirs = operation(
  { role: "admin", input: z.object({ space: z.string(), ...pagingShape }) },
  async ({ dock: { db, replicas }, user }, { space, ...paging }): Promise<Page<Heir>> => {
    const all = families(await replicas.current(await requireSpace(db, user, space)));
    const heirs = all.map(([id, retired]) => ({ id, replaced: retired.length }));
    const shown = pageOf(
      heirs.sort((a, b) => b.replaced - a.replaced || b.id - a.id),
      paging,
    );
    const names = await namesOf(
      db,
      shown.map(({ id }) => id),
    );
    const items = shown.map((heir) => ({ ...names[heir.id], ...heir }));
    return { items, ...paging, total: all.length };
  },
);
