import { z } from "zod";
import { operation } from "../operation";
import type { Quotas } from "./quota-schema";
import { commonQuotas } from "./quotas";

/** Those of every account that has none of its own. */
export const getQuotas = operation({ role: "admin", input: z.object({}) }, ({ dock }): Promise<Quotas> =>
  commonQuotas(dock.db),
);
