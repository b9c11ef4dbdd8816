import { z } from "zod";
import { operation } from "../operation";
import { type Page, pageWindow, pagingShape } from "../paging";
import { containing } from "../storage/containing";
import { type Person, toPerson } from "./person";

/** In the order of their email addresses. */
export const listUsers = operation(
  { role: "admin", input: z.object({ search: z.string().max(100).optional(), ...pagingShape }) },
  async ({ dock: { db, settings } }, { search, ...paging }): Promise<Page<Person>> => {
    const match = containing(settings, search ?? "");
    const where = search ? { OR: [{ name: match }, { email: match }] } : {};
    const rows = await db.user.findMany({ where, orderBy: { email: "asc" }, ...pageWindow(paging) });
    return { items: rows.map(toPerson), ...paging, total: await db.user.count({ where }) };
  },
);
