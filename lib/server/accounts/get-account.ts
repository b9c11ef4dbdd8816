import { z } from "zod";
import { type Quotas } from "../limits/quota-schema";
import { quotasOf, queuedBy, storedBy } from "../limits/quotas";
import { operation } from "../operation";
import type { Scope, User } from "./user";

export interface Account extends User {
  /** Of the token that asked; null for a session. */
  scope: Scope | null;
  /** The ways in which it can sign in. */
  password: boolean;
  oidc: boolean;
  quotas: Quotas;
  used: Pick<Quotas, "bytes" | "queued">;
}

/** The caller's own. */
export const getAccount = operation(
  { role: "reader", input: z.object({}) },
  async ({ dock: { db }, user, scope }): Promise<Account> => {
    const ways = await db.account.findMany({ where: { userId: user.id }, select: { providerId: true } });
    return {
      ...user,
      scope: scope ?? null,
      password: ways.some(({ providerId }) => providerId === "credential"),
      oidc: ways.some(({ providerId }) => providerId !== "credential"),
      quotas: await quotasOf(db, user.id),
      used: { bytes: await storedBy(db, user.id), queued: await queuedBy(db, user.id) },
    };
  },
);
