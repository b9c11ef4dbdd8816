import { DockError } from "../errors";
import type { Database, Queries } from "../storage/database";
import { hashSecret, newSecret } from "./secret";
import type { Role } from "./user";

const LIFETIME_MS = 7 * 24 * 60 * 60 * 1000;

export interface Invitation {
  id: number;
  role: Role;
  note: string;
  /** Whether it is the link that makes the first admin. */
  setup: boolean;
  expiresAt: Date;
}

/** `path` holds the token, of which only a hash is stored, so it can be shown only once. */
export type NewInvitation = Invitation & { path: string };

export const invitationSelect = { id: true, role: true, note: true, setup: true, expiresAt: true } as const;

export function whereUsable(token: string): { tokenHash: string; expiresAt: { gt: Date } } {
  return { tokenHash: hashSecret(token), expiresAt: { gt: new Date() } };
}

export const unusableInvitation = (): DockError =>
  new DockError("not-found", "This link has been used or has expired. Ask an admin for a new one.");

/** Uses an invitation up, and gives its role. Null for all but the first of those who try. */
export async function spendInvitation(db: Queries, token: string): Promise<Role | null> {
  const found = await db.invitation.findUnique({ where: whereUsable(token) });
  return found && (await db.invitation.deleteMany({ where: { id: found.id } })).count > 0 ? found.role : null;
}

export async function storeInvitation(
  db: Database,
  terms: Pick<Invitation, "role" | "note" | "setup">,
): Promise<NewInvitation> {
  const token = newSecret();
  const invitation = await db.invitation.create({
    data: { ...terms, tokenHash: hashSecret(token), expiresAt: new Date(Date.now() + LIFETIME_MS) },
    select: invitationSelect,
  });
  return { ...invitation, path: `/join/${token}` };
}
