import { cache } from "react";
import { getLearnware } from "@/lib/server/learnwares/get-learnware";
import { orNotFound, requireCaller } from "@/lib/server/web/page";

/** A page and its title share one reading. */
export const loadLearnware = cache(async (id: string) =>
  orNotFound(getLearnware(await requireCaller(), { id: Number(id) })),
);
