import { z } from "zod";
import { operation } from "../operation";
import { type Page, pageWindow, pagingShape } from "../paging";
import type { User } from "./user";

export const listUsers = operation(
  { role: "admin", input: z.object(pagingShape) },
  async ({ dock: { db } }, paging): Promise<Page<User & { createdAt: Date }>> => {
    const items = await db.user.findMany({
      select: { id: true, name: true, email: true, role: true, createdAt: true },
      orderBy: { createdAt: "asc" },
      ...pageWindow(paging),
    });
    return { items, ...paging, total: await db.user.count() };
  },
);
