import { z } from "zod";
import { operation } from "../operation";
import { type NewInvitation, storeInvitation } from "./invitation";
import { roleSchema } from "./user";

export const createInvitation = operation(
  { role: "admin", input: z.object({ role: roleSchema, note: z.string().trim().max(200).default("") }) },
  ({ dock }, input): Promise<NewInvitation> => storeInvitation(dock.db, { ...input, setup: false }),
);
