import { z } from "zod";
import { DAY } from "../../dock/time";
import { DockError } from "../errors";
import { operation, requireRole } from "../operation";
import { hashSecret, newSecret } from "./secret";
import { MAX_TOKEN_DAYS, type Token, tokenSchema } from "./token";
import { scopeSchema } from "./user";

const MAX_TOKENS = 100;

const inputSchema = z.object({
  name: z.string().trim().min(1, "Name the token after what will use it.").max(100),
  scope: scopeSchema,
  days: z.int().min(1).max(MAX_TOKEN_DAYS, `A token lasts at most ${MAX_TOKEN_DAYS} days.`).default(90),
});

/** Only a hash of `secret` is stored, so it can be shown only once. */
export type NewToken = Token & { secret: string };

export const createToken = operation(
  { role: "reader", input: inputSchema },
  async ({ dock: { db }, user }, { name, scope, days }): Promise<NewToken> => {
    if (scope === "admin") requireRole(user, "admin");
    if ((await db.token.count({ where: { userId: user.id } })) >= MAX_TOKENS)
      throw new DockError("conflict", `An account can have ${MAX_TOKENS} tokens. Revoke one first.`);
    // The prefix lets a secret scanner find one that was committed.
    const secret = `dock_${newSecret()}`;
    const expiresAt = new Date(Date.now() + days * DAY);
    const data = {
      userId: user.id,
      name,
      scope,
      expiresAt,
      hash: hashSecret(secret),
      ending: secret.slice(-4),
    };
    return { ...tokenSchema.parse(await db.token.create({ data })), secret };
  },
);
