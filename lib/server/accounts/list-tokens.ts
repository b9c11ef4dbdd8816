import { z } from "zod";
import { operation } from "../operation";
import { type Token, tokenSchema } from "./token";

/** The caller's own, newest first. */
export const listTokens = operation(
  { role: "reader", input: z.object({}) },
  async ({ dock: { db }, user }): Promise<Token[]> =>
    z
      .array(tokenSchema)
      .parse(await db.token.findMany({ where: { userId: user.id }, orderBy: { id: "desc" } })),
);
