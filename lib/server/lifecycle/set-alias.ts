import { z } from "zod";
import type { Settled } from "../engine/settle";
import { aliasSchema, idSchema } from "../fields";
import { operation } from "../operation";
import { moveAlias } from "./move-alias";

/** Points `name@alias` at a version, which then is neither retired nor purged. */
export const setAlias = operation(
  { role: "developer", input: z.object({ id: idSchema, alias: aliasSchema }) },
  (caller, { id, alias }): Promise<Settled> => moveAlias(caller, id, alias, true),
);
