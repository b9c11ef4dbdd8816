import { LRUCache } from "lru-cache";
import type { SpecCells } from "../../dock/spec/points";
import type { Spec } from "../../dock/spec/spec";
import { DockError } from "../errors";
import type { Queries } from "../storage/database";
import { unpackCells, unpackHead, unpackSpec } from "../storage/packed-spec";
import type { Storage } from "../storage/storage";

const RECENT_BYTES = 32 * 2 ** 20;

/** The specs of some learnwares, as a transaction sees them. An erased one has none. */
export type SpecSource = (db: Queries, ids: number[]) => Promise<Map<number, Spec>>;

export const wholeSpecs: SpecSource = async (db, ids) => {
  const contents = await db.learnwareContent.findMany({
    where: { learnwareId: { in: ids } },
    select: { learnwareId: true, spec: true },
  });
  return new Map(contents.map(({ learnwareId, spec }) => [learnwareId, unpackSpec(spec)]));
};

/**
 * Points are half of a space's memory and a search reads few. So where the database can answer at once, they stay
 * there until they are needed. Use it with transactions on `snapshots`.
 */
export function specsOnDemand(
  { specsNow }: Pick<Storage, "specsNow">,
  recentBytes = RECENT_BYTES,
): SpecSource {
  if (!specsNow) return wholeSpecs;
  const recent = new LRUCache<number, SpecCells>({
    maxSize: recentBytes,
    sizeCalculation: ({ cells }) => cells.buffer.byteLength,
    memoMethod(id) {
      const packed = specsNow([id]).get(id);
      if (packed) return unpackCells(packed);
      throw new DockError(
        "unavailable",
        "A learnware was erased while this was being worked out. Try again.",
        1,
      );
    },
  });
  const cellsOf = (id: number) => (): SpecCells => recent.memo(id);
  return async (_, ids) =>
    new Map([...specsNow(ids)].map(([id, packed]) => [id, unpackHead(packed, cellsOf(id))]));
}
