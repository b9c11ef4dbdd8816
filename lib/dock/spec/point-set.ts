import fnv1a from "@sindresorhus/fnv1a";
import type { SpaceColumn } from "../space/layout";
import type { Table } from "../table/table";
import { GAP, halvingRate, type Kernel, MISMATCH, toKernelUnits } from "./kernel";
import { spaceColumnOf } from "./points";
import { strideFor } from "./scratch";

/** Points in a kernel's units, laid out as assembly/kernel.ts reads them. */
export interface PointSet {
  readonly count: number;
  readonly stride: number;
  readonly categories: number;
  /** The columns of category codes, then the bits of the columns of 32-bit floats. */
  readonly cells: Int32Array;
  /** One more column for each number column that has missing values, by its place in the space. */
  readonly gaps: ReadonlyMap<number, Float32Array>;
  /** What unlike categories add to a squared distance. */
  readonly mismatch: number;
}

const NO_GAPS: PointSet["gaps"] = new Map();

/** A code depends on the name alone, so it is the same in every process. 0 is kept for missing. */
const codeOf = (label: string): number => Number(fnv1a(label, { size: 32 })) || 1;

/** Returns a function that gives the table's rows from `start` to `end` as points. */
export function pointSetsOf(
  table: Table,
  columns: readonly SpaceColumn[],
  kernel: Kernel,
): (start: number, end: number) => PointSet {
  const features = columns.flatMap((column, index) =>
    column.role === "time" ? [] : [{ ...spaceColumnOf(table, column), index }],
  );
  const categories = features
    .filter(({ type }) => type === "category")
    .map(({ values, labels }) => ({ values, codes: labels.map(codeOf) }));
  const numbers = features.filter(({ type }) => type !== "category");
  const rate = halvingRate(kernel);

  return (start, end) => {
    const count = end - start;
    const stride = strideFor(count);
    const cells = new Int32Array(features.length * stride);
    categories.forEach(({ values, codes }, place) => {
      for (let row = 0; row < count; row++) {
        const value = values[start + row];
        if (!Number.isNaN(value)) cells[place * stride + row] = codes[value];
      }
    });
    const floats = new Float32Array(cells.buffer, categories.length * stride * 4);
    const gaps = new Map<number, Float32Array>();
    numbers.forEach(({ values, index }, place) => {
      const factor = Math.sqrt(rate) / kernel.scales[index];
      let gap: Float32Array | undefined;
      for (let row = 0; row < count; row++) {
        const value = values[start + row];
        if (Number.isNaN(value)) (gap ??= new Float32Array(stride))[row] = Math.sqrt(GAP * rate);
        else floats[place * stride + row] = toKernelUnits(value, kernel.centres[index], factor);
      }
      if (gap) gaps.set(index, gap);
    });
    return {
      count,
      stride,
      categories: categories.length,
      cells,
      gaps: gaps.size ? gaps : NO_GAPS,
      mismatch: MISMATCH * rate,
    };
  };
}
