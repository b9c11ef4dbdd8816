import { instantiate } from "../../../generated/wasm/witness";
import { FAR, type Ladder, type Line } from "./axes";
import type { Point } from "./exposure";
import { toKernelUnits } from "./kernel";
import type { SampleColumn } from "./sample";
import { Scratch, strideFor, type WasmHeap } from "./scratch";

interface WitnessModule extends WasmHeap {
  setUp(
    lines: number,
    count: number,
    base: number,
    weights: number,
    rowStride: number,
    pointStride: number,
  ): void;
  weigh(point: number, offset: number, terms: number): number;
  sumAll(start: number, end: number): number;
  dot(a: number, b: number, count: number): number;
  addByLevel(record: number, levels: number, values: number): void;
  sumByLevel(record: number, levels: number, terms: number, out: number): void;
}

const wasm = instantiate() as unknown as WitnessModule;
const scratch = new Scratch(wasm);
const MAX_LEVELS = 256;

/** Writes a ladder's lists of rows, as assembly/witness.ts describes them. */
function writeRecord(record: Int32Array, { rowLevels, size }: Ladder, pointStride: number): void {
  const next = new Int32Array(size);
  for (let row = 0; row < rowLevels.length; row++) next[rowLevels[row]]++;
  record.fill(0, 0, pointStride);
  for (let level = 1, end = pointStride + size; level < size; level++) {
    const count = next[level];
    next[level] = end;
    record[pointStride + level] = 4 * (end += count);
  }
  for (let row = 0; row < rowLevels.length; row++)
    if (rowLevels[row]) record[next[rowLevels[row]]++] = 4 * row;
}

/**
 * What the rows have and the other points lack, at the place of the point in focus:
 * W(z) = Σᵢ k(z, xᵢ) − n Σₗ βₗ k(z, zₗ). With the others fixed, Eq. 1 falls exactly as W rises.
 * It lives in shared scratch memory, so only the latest Witness may be used.
 */
export class Witness {
  /** W at the point in focus, as of the last `weigh`. */
  value = 0;
  readonly rows: number;
  private point = 0;
  private offset = 0;
  private readonly rowStride: number;
  private readonly stride: number;
  private readonly at: Record<"lines" | "base" | "terms" | "weights" | "values" | "sums" | "records", number>;
  /** `current` is the level from which the base distances are measured. */
  private readonly records: { address: number; pointLevels: Int32Array; current: number }[];
  private readonly cells: Record<"lines" | "base" | "terms" | "weights" | "values", Float32Array>;
  private readonly sums: Float64Array;

  constructor(
    columns: readonly SampleColumn[],
    readonly lines: readonly Line[],
    readonly ladders: readonly Ladder[],
    readonly points: readonly Point[],
  ) {
    const rows = (this.rows = columns[0].values.length);
    const pointStride = strideFor(points.length);
    this.rowStride = strideFor(rows);
    const stride = (this.stride = this.rowStride + pointStride);
    const sizes = {
      lines: lines.length * stride,
      base: stride,
      terms: stride,
      weights: pointStride,
      values: MAX_LEVELS,
    };
    const recordSize = stride + MAX_LEVELS;
    const at = (this.at = scratch.layOut({
      ...sizes,
      sums: 2 * MAX_LEVELS,
      records: ladders.length * recordSize,
    }));
    const view = (name: keyof typeof sizes): Float32Array => scratch.floats(at[name], sizes[name]).fill(0);
    this.cells = {
      lines: view("lines"),
      base: view("base"),
      terms: view("terms"),
      weights: view("weights"),
      values: view("values"),
    };
    this.sums = scratch.doubles(at.sums, MAX_LEVELS);
    wasm.setUp(at.lines, lines.length, at.base, at.weights, this.rowStride, pointStride);

    lines.forEach((line, index) => {
      const { values } = columns[line.column];
      for (let row = 0; row < rows; row++)
        this.cells.lines[index * stride + row] = placeOn(line, values[row]);
    });
    this.records = ladders.map((ladder, index) => {
      const address = at.records + 4 * index * recordSize;
      writeRecord(scratch.integers(address, recordSize), ladder, pointStride);
      return { address, pointLevels: scratch.integers(address, pointStride), current: -1 };
    });
    // Padding stays out of reach.
    this.cells.base.fill(FAR, rows, this.rowStride);
    points.forEach((_, point) => this.store(point));
  }

  /** Copies a point's cells in, after they were changed from outside. */
  store(point: number): void {
    this.storeLines(point);
    this.ladders.forEach((ladder, index) => {
      this.records[index].pointLevels[point] = ladder.levelOf(this.points[point][ladder.column]);
    });
  }

  storeLines(point: number): void {
    for (let index = 0; index < this.lines.length; index++) {
      const line = this.lines[index];
      this.cells.lines[index * this.stride + this.rowStride + point] = placeOn(
        line,
        this.points[point][line.column],
      );
    }
  }

  focus(point: number, weights: Float64Array): void {
    this.point = point;
    for (let other = 0; other < weights.length; other++)
      this.cells.weights[other] = other === point ? 0 : -this.rows * weights[other];
    this.records.forEach(({ pointLevels }, index) => this.jump(index, pointLevels[point]));
    this.weigh();
  }

  weigh(): number {
    return (this.value = wasm.weigh(this.point, this.offset, this.at.terms));
  }

  /** Σ of W's terms times their distance from the point along a line: W's slope there, up to a constant. */
  pull(index: number): number {
    const own = this.cells.lines[index * this.stride + this.rowStride + this.point];
    return wasm.dot(this.at.terms, this.at.lines + 4 * index * this.stride, this.stride) - own * this.value;
  }

  levelOn(index: number): number {
    return this.records[index].pointLevels[this.point];
  }

  /** Base distances are only corrected, not made anew: points in a row mostly share their levels. */
  jump(index: number, level: number): void {
    const { size, costs } = this.ladders[index];
    const record = this.records[index];
    const { values } = this.cells;
    if (record.current !== level) {
      const change = (other: number): number =>
        costs[level * size + other] - (record.current < 0 ? 0 : costs[record.current * size + other]);
      const shared = change(0);
      for (let other = 0; other < size; other++) values[other] = change(other) - shared;
      this.offset += shared;
      wasm.addByLevel(record.address, size, this.at.values);
    }
    record.pointLevels[this.point] = record.current = level;
    this.cells.base[this.rowStride + this.point] = -this.offset;
  }

  /** The sum of W's terms at each level of a ladder. The result is valid until the next call. */
  termsByLevel(index: number): Float64Array {
    const { size } = this.ladders[index];
    wasm.sumByLevel(this.records[index].address, size, this.at.terms, this.at.sums);
    this.sums[0] = this.value;
    for (let level = 1; level < size; level++) this.sums[0] -= this.sums[level];
    return this.sums;
  }

  /** Σᵢ k(z, xᵢ) */
  rowSum(): number {
    return wasm.sumAll(this.at.terms, this.at.terms + 4 * this.rowStride);
  }

  /** How many rows share in the pull on the point: (Σ k)² / Σ k². */
  support(): number {
    return this.rowSum() ** 2 / (wasm.dot(this.at.terms, this.at.terms, this.rowStride) || Infinity);
  }

  /** k(z, z_other) */
  kernelWith(other: number): number {
    return other === this.point ? 1 : this.cells.terms[this.rowStride + other] / this.cells.weights[other];
  }
}

function placeOn({ centre, factor }: Line, value: number): number {
  return Number.isNaN(value) ? 0 : toKernelUnits(value, centre, factor);
}
