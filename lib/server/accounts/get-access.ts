import { z } from "zod";
import { operation } from "../operation";
import { type Access, readAccess } from "./access";

export const getAccess = operation({ role: "admin", input: z.object({}) }, ({ dock }): Promise<Access> =>
  readAccess(dock.db),
);
