import { z } from "zod";
import type { Dock } from "../dock";
import { parseInput } from "../operation";
import { type Invitation, whereUsable } from "./invitation";

const inputSchema = z.object({ token: z.string() });

/** Anyone who has the link may see what it offers. Null when it is used, withdrawn or too old. */
export async function findInvitation(
  { db }: Dock,
  input: z.input<typeof inputSchema>,
): Promise<Pick<Invitation, "role" | "setup"> | null> {
  const { token } = parseInput(inputSchema, input);
  return db.invitation.findUnique({ where: whereUsable(token), select: { role: true, setup: true } });
}
