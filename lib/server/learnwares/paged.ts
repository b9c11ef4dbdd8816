import { z } from "zod";
import type { Space } from "../../dock/space/space";
import { idSchema } from "../fields";
import type { Caller } from "../operation";
import { type Page, pageOf, pagingShape } from "../paging";
import { requireLearnware } from "./stored-learnware";

/** The input of a list about one learnware. */
export const learnwarePageSchema = z.object({ id: idSchema, ...pagingShape });

/** A learnware's space as the method knows it. It may move on at any `await`. */
export async function spaceAround({ dock: { db, replicas }, user }: Caller, id: number): Promise<Space> {
  return replicas.current((await requireLearnware(db, user, id)).space);
}

/** One page of a list that is in memory. */
export function pageFrom<Item>(all: Item[], paging: Parameters<typeof pageOf>[1]): Page<Item> {
  return { items: pageOf(all, paging), ...paging, total: all.length };
}
