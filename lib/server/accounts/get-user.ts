import { z } from "zod";
import type { Quotas } from "../limits/quota-schema";
import { queuedBy, storedBy } from "../limits/quotas";
import { operation } from "../operation";
import { type Person, requirePerson } from "./person";

export const getUser = operation(
  { role: "admin", input: z.object({ user: z.string() }) },
  async ({ dock: { db } }, { user }): Promise<Person & { used: Pick<Quotas, "bytes" | "queued"> }> => {
    const person = await requirePerson(db, user);
    return {
      ...person,
      used: { bytes: await storedBy(db, person.id), queued: await queuedBy(db, person.id) },
    };
  },
);
