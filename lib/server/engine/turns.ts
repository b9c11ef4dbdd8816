import { least } from "d3-array";
import type { Queries } from "../storage/database";

/**
 * The id of the oldest waiting event of the account that was served longest ago, so that one
 * account's flood starves no other. It rests on stored rows alone, so a restart keeps the order.
 */
export async function nextInTurn(db: Queries, spaceId: number): Promise<number | null> {
  const waiting = await db.event.groupBy({
    by: "userId",
    where: { spaceId, number: null },
    _min: { id: true },
  });
  if (waiting.length === 1) return waiting[0]._min.id;
  const turns = await Promise.all(
    waiting.map(async ({ userId, _min }) => {
      const served = await db.event.aggregate({ where: { spaceId, userId }, _max: { number: true } });
      return { id: _min.id!, served: served._max.number ?? 0 };
    }),
  );
  return least(turns, (a, b) => a.served - b.served || a.id - b.id)?.id ?? null;
}
