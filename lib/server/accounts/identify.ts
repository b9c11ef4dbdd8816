import type { Dock } from "../dock";
import { DockError } from "../errors";
import type { Caller } from "../operation";
import { readAccess } from "./access";
import { hashSecret } from "./secret";
import { userSchema, VISITOR } from "./user";

/** A token's last use is noted no more often than this, so that reading needs no write. */
const NOTE_USE_MS = 60 * 60 * 1000;

/** Whose session a request carries. Without one it is a visitor's if reading is open, and otherwise null. */
export async function identify(dock: Dock, headers: Headers): Promise<Caller | null> {
  const session = await dock.auth.api.getSession({ headers });
  if (session) return { dock, user: userSchema.parse(session.user) };
  return (await readAccess(dock.db)).openReading ? { dock, user: VISITOR } : null;
}

/** A token that does not work is refused, and never taken for a visitor. */
export async function identifyToken(dock: Dock, secret: string): Promise<Caller> {
  const token = await dock.db.token.findUnique({
    where: { hash: hashSecret(secret) },
    include: { user: true },
  });
  if (!token)
    throw new DockError(
      "unauthenticated",
      "This token is unknown or revoked. Make one on your account page.",
    );
  if (token.user.disabled)
    throw new DockError("unauthenticated", "An admin has disabled this token's account.");
  const { id, name, scope, expiresAt, usedAt } = token;
  if (expiresAt <= new Date()) {
    const day = expiresAt.toISOString().slice(0, 10);
    throw new DockError(
      "unauthenticated",
      `The token "${name}" expired on ${day}. Make a new one on your account page.`,
    );
  }
  if (Date.now() - Number(usedAt) > NOTE_USE_MS) {
    // A full disk must not stop reading.
    await dock.db.token.updateMany({ where: { id }, data: { usedAt: new Date() } }).catch(() => {});
  }
  return { dock, user: userSchema.parse(token.user), scope };
}
