import { z } from "zod";
import { operation } from "../operation";
import { type Page, pageWindow, pagingShape } from "../paging";
import { parseSpace, visibleTo } from "./stored-space";
import { type SpaceSummary, summariseSpace } from "./summary";

/** In the order of their names. */
export const listSpaces = operation(
  { role: "reader", input: z.object(pagingShape) },
  async ({ dock: { db }, user }, paging): Promise<Page<SpaceSummary>> => {
    const where = { name: { not: null }, ...visibleTo(user) };
    const rows = await db.space.findMany({ where, orderBy: { name: "asc" }, ...pageWindow(paging) });
    const items = await Promise.all(rows.map((row) => summariseSpace(db, parseSpace(row))));
    return { items, ...paging, total: await db.space.count({ where }) };
  },
);
