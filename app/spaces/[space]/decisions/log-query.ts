import { z } from "zod";
import { searchParam } from "@/components/layout/page-props";
import { decisionFilterSchema } from "@/lib/server/decisions/filter";

const { outcome, from, to } = decisionFilterSchema.shape;

/** The log's filters, from the address. One that makes no sense is left out. */
export const logQuery = z.object({
  outcome: outcome.catch(undefined),
  q: searchParam,
  from: from.catch(undefined),
  to: to.catch(undefined),
});
