import { z } from "zod";
import { idSchema } from "../fields";
import { operation } from "../operation";
import { parseWhatIf, requireWhatIf, type StoredWhatIf } from "./stored-what-if";

export const getWhatIf = operation(
  { role: "admin", input: z.object({ id: idSchema }) },
  async ({ dock: { db } }, { id }): Promise<StoredWhatIf> => parseWhatIf(await requireWhatIf(db, id)),
);
