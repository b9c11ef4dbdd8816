import { z } from "zod";
import type { Settled } from "../engine/settle";
import { aliasSchema, idSchema } from "../fields";
import { operation } from "../operation";
import { moveAlias } from "./move-alias";

export const removeAlias = operation(
  { role: "developer", input: z.object({ id: idSchema, alias: aliasSchema }) },
  (caller, { id, alias }): Promise<Settled> => moveAlias(caller, id, alias, false),
);
