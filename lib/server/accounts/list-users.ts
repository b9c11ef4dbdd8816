import { z } from "zod";
import { operation } from "../operation";
import { type Page, pageWindow, pagingShape } from "../paging";
import { type Person, toPerson } from "./person";

/** In the order of their email addresses. */
export const listUsers = operation(
  { role: "admin", input: z.object(pagingShape) },
  async ({ dock: { db } }, paging): Promise<Page<Person>> => {
    const rows = await db.user.findMany({ orderBy: { email: "asc" }, ...pageWindow(paging) });
    return { items: rows.map(toPerson), ...paging, total: await db.user.count() };
  },
);
