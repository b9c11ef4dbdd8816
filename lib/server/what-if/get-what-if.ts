import { z } from "zod";
import { idSchema } from "../fields";
import { operation } from "../operation";
import { describeWhatIf, requireWhatIf, type StoredWhatIf } from "./stored-what-if";

export const getWhatIf = operation(
  { role: "admin", input: z.object({ id: idSchema }) },
  async ({ dock: { db } }, { id }): Promise<StoredWhatIf> => describeWhatIf(db, await requireWhatIf(db, id)),
);
