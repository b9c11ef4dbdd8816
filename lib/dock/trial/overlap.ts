import fnv1a from "@sindresorhus/fnv1a";
import { mean, rollup } from "d3-array";
import { columnAs, hasLabels, requireColumn } from "../table/columns";
import type { Column, Table } from "../table/table";

/** Above this `seenShare`, a trial would flatter the model. */
export const MAX_SEEN_SHARE = 0.1;

const ODD_MULTIPLIER = 0x9e3779b1;

/** Numbers that are equal for equal cells of any two tables. */
function comparable({ type, values, labels }: Column): Float64Array {
  if (!hasLabels(type)) return values;
  const hashes = labels.map((label) => Number(fnv1a(label, { size: 32 })));
  return values.map((code) => hashes[code] ?? NaN);
}

function rowHashes(columns: Column[], rows: number): Int32Array {
  const hashes = new Int32Array(rows);
  for (const column of columns) {
    const { buffer, byteOffset } = comparable(column);
    const halves = new Int32Array(buffer, byteOffset, 2 * rows);
    for (let at = 0; at < halves.length; at++) {
      const mixed = Math.imul(hashes[at >> 1] ^ halves[at], ODD_MULTIPLIER);
      hashes[at >> 1] = mixed ^ (mixed >>> 15);
    }
  }
  return hashes;
}

/**
 * The share of held-out rows that were taken from the training table, judged by the columns named.
 * Where rows repeat by nature, fresh ones match as often as training rows match each other, and that is not counted.
 * `training` may be a uniform sample of `totalRows` rows.
 */
export function seenShare(training: Table & { totalRows?: number }, heldOut: Table, names: string[]): number {
  const own = names.map((name) => requireColumn(training, name));
  const held = names.map((name, at) => columnAs(requireColumn(heldOut, name), own[at].type));
  const hashes = rowHashes(own, training.rows);
  const counts = rollup(
    hashes,
    ({ length }) => length,
    (hash) => hash,
  );
  const byChance = mean(hashes, (hash) => Number(counts.get(hash)! > 1)) ?? 0;
  const found = mean(rowHashes(held, heldOut.rows), (hash) => Number(counts.has(hash))) ?? 0;
  // Between rows that nearly all repeat, only the whole table again can be told from fresh ones.
  if (byChance > 1 - MAX_SEEN_SHARE) return Number(found === 1 && heldOut.rows === training.rows);
  const sampled = training.rows / (training.totalRows ?? training.rows);
  const excess = (found - byChance) / (1 - byChance);
  const noise = (3 * Math.sqrt(byChance / heldOut.rows)) / (1 - byChance);
  return excess > noise ? Math.min(1, excess / sampled) : 0;
}
