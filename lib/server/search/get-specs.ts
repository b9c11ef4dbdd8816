import { z } from "zod";
import type { Spec } from "../../dock/spec/spec";
import { idSchema } from "../fields";
import { operation } from "../operation";
import { requireSpace } from "../spaces/stored-space";
import { unpackSpec } from "../storage/packed-spec";

/** The specs of some of a space's judged learnwares, by id. An erased one has none. */
export const getSpecs = operation(
  { role: "reader", input: z.object({ space: z.string(), ids: z.array(idSchema).max(40) }) },
  async ({ dock: { db }, user }, { space, ids }): Promise<Record<number, Spec>> => {
    const { id: spaceId } = await requireSpace(db, user, space);
    const rows = await db.learnwareContent.findMany({
      where: { learnwareId: { in: ids }, learnware: { spaceId, state: { notIn: ["queued", "failed"] } } },
      select: { learnwareId: true, spec: true },
    });
    return Object.fromEntries(rows.map(({ learnwareId, spec }) => [learnwareId, unpackSpec(spec)]));
  },
);
