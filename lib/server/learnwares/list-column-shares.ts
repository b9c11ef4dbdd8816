import { range } from "d3-array";
import { type ColumnShares, columnShares } from "../../dock/spec/column-shares";
import { operation } from "../operation";
import type { Page } from "../paging";
import { learnwarePageSchema, pageFrom, spaceAround } from "./paged";

/** More would not change the picture. */
const MAX_TASKS = 100;

export interface DataPicture extends Page<ColumnShares> {
  /** How many other tasks stand for the space. */
  tasks: number;
}

/** A learnware's spec against those of its space's other tasks, column by column. Null when the space does not hold it. */
export const listColumnShares = operation(
  { role: "reader", input: learnwarePageSchema },
  async (caller, { id, ...paging }): Promise<DataPicture | null> => {
    const space = await spaceAround(caller, id);
    const own = space.uploads.get(id)?.spec;
    if (!own) return null;
    const all = [...space.tasks.values()].filter((task) => task.id !== id);
    const tasks = Math.min(MAX_TASKS, all.length);
    const others = range(tasks).map((at) => all[Math.floor((at * all.length) / tasks)].spec);
    const page = pageFrom(range(own.columns.length), paging);
    return { ...page, items: page.items.map((column) => columnShares(own, others, column)), tasks };
  },
);
