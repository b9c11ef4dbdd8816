import { createHash, randomBytes } from "node:crypto";
import type { Database } from "../storage/database";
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

const hashToken = (token: string): string => createHash("sha256").update(token).digest("hex");

export function whereUsable(token: string): { tokenHash: string; expiresAt: { gt: Date } } {
  return { tokenHash: hashToken(token), expiresAt: { gt: new Date() } };
}

export async function storeInvitation(
  db: Database,
  terms: Pick<Invitation, "role" | "note" | "setup">,
): Promise<NewInvitation> {
  const token = randomBytes(24).toString("base64url");
  const invitation = await db.invitation.create({
    data: { ...terms, tokenHash: hashToken(token), expiresAt: new Date(Date.now() + LIFETIME_MS) },
    select: invitationSelect,
  });
  return { ...invitation, path: `/join/${token}` };
}
