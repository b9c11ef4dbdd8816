import { z } from "zod";
import { operation } from "../operation";
import { type Invitation, invitationSelect } from "./invitation";

/** Those that can still be used, newest first. */
export const listInvitations = operation(
  { role: "admin", input: z.object({}) },
  ({ dock }): Promise<Invitation[]> =>
    dock.db.invitation.findMany({
      where: { expiresAt: { gt: new Date() } },
      select: invitationSelect,
      orderBy: { id: "desc" },
    }),
);
