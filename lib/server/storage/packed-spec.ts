import { decode, encode } from "@msgpack/msgpack";
import { specFromCells } from "../../dock/spec/from-cells";
import { cellsOf, type SpecCells } from "../../dock/spec/points";
import type { Spec } from "../../dock/spec/spec";

type Head = Omit<Spec, "points"> & { labels: string[][] };

/** A learnware's spec as its row holds it: the points' numbers, column after column, then all else in MessagePack. */
export function packSpec({ points, ...rest }: Spec): Uint8Array<ArrayBuffer> {
  const { cells, labels } = cellsOf({ ...rest, points });
  const head = encode({ ...rest, labels });
  const count = cells.length;
  const packed = new Uint8Array(8 * (1 + count) + head.length);
  const numbers = new Float64Array(packed.buffer, 0, 1 + count);
  numbers[0] = count;
  numbers.set(cells, 1);
  packed.set(head, numbers.byteLength);
  return packed;
}

/** A space's specs all have the same names and types, which would otherwise take a tenth of its memory. */
let usual: Pick<Head, "columns" | "types"> = { columns: [], types: [] };
const NO_LABELS: string[] = [];

const shared = <Item>(own: Item[], other: Item[]): Item[] =>
  own.length === other.length && own.every((item, at) => item === other[at]) ? other : own;

function unpack(packed: Uint8Array): [Omit<Spec, "points">, SpecCells] {
  // A typed array cannot start at an odd offset, and a small Buffer would keep all of its pool alive.
  const { buffer } = packed.byteLength === packed.buffer.byteLength ? packed : new Uint8Array(packed);
  const cells = new Float64Array(buffer, 8, new Float64Array(buffer, 0, 1)[0]);
  const { labels, ...rest } = decode(new Uint8Array(buffer, 8 + cells.byteLength)) as Head;
  usual = { columns: shared(rest.columns, usual.columns), types: shared(rest.types, usual.types) };
  return [Object.assign(rest, usual), { cells, labels: labels.map((own) => shared(own, NO_LABELS)) }];
}

/** It reads no point, and the spec keeps `packed` as its own. */
export function unpackSpec(packed: Uint8Array): Spec {
  const [rest, cells] = unpack(packed);
  return specFromCells(rest, () => cells);
}

/** The spec keeps none of its points, and asks `cells` for them each time. */
export const unpackHead = (packed: Uint8Array, cells: () => SpecCells): Spec =>
  specFromCells(unpack(packed)[0], cells);

export const unpackCells = (packed: Uint8Array): SpecCells => unpack(packed)[1];
