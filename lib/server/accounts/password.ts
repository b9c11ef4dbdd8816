import { randomUUID } from "node:crypto";
import { hashPassword } from "better-auth/crypto";
import { DockError } from "../errors";
import { forgetSignIns } from "../limits/throttle";
import type { Database } from "../storage/database";
import { newSecret } from "./secret";

/** Ends all of the user's sessions. */
export async function storePassword(db: Database, userId: string, password: string): Promise<void> {
  const hash = await hashPassword(password);
  const way = { userId, accountId: userId, providerId: "credential" };
  await db.$transaction(async (tx) => {
    await tx.account.deleteMany({ where: way });
    await tx.account.create({ data: { ...way, id: randomUUID(), password: hash } });
    await tx.session.deleteMany({ where: { userId } });
  });
}

/** Gives an account a random password, and takes away every other way in that an intruder could have left. */
export async function replacePassword(
  db: Database,
  which: { id: string } | { email: string },
): Promise<string> {
  const user = await db.user.findUnique({ where: { ...which, demo: false } });
  if (!user) throw new DockError("not-found", `There is no account "${Object.values(which)[0]}".`);
  const password = newSecret();
  await storePassword(db, user.id, password);
  await db.token.deleteMany({ where: { userId: user.id } });
  await db.account.deleteMany({ where: { userId: user.id, providerId: { not: "credential" } } });
  await forgetSignIns(db, user.email);
  return password;
}
