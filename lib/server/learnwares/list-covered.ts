import { operation } from "../operation";
import type { LearnwarePage } from "./list-learnwares";
import { listedSelect, toListed } from "./listed";
import { learnwarePageSchema, pageFrom, spaceAround } from "./paged";
import { namesOf } from "./summary";

/** The rejected and retired learnwares whose work a model does today, however long the chain. Newest first. */
export const listCovered = operation(
  { role: "reader", input: learnwarePageSchema },
  async (caller, { id, ...paging }): Promise<LearnwarePage> => {
    const { db } = caller.dock;
    const space = await spaceAround(caller, id);
    const covered = [...space.uploads.keys()].filter((other) => other !== id && space.standIn(other) === id);
    const page = pageFrom(
      covered.sort((a, b) => b - a),
      paging,
    );
    const rows = await db.learnware.findMany({
      where: { id: { in: page.items } },
      select: listedSelect,
      orderBy: { id: "desc" },
    });
    const successors = rows.flatMap(({ successor }) => successor ?? []);
    return { ...page, items: rows.map(toListed), names: await namesOf(db, successors) };
  },
);
