import { rollup, sum } from "d3-array";
import { axesOf } from "./axes";
import { clamp } from "./clamp";
import type { Point } from "./exposure";
import type { Kernel } from "./kernel";
import { MIN_GROUP } from "./profile";
import { type SampleColumn, settle } from "./sample";
import { improveWeights } from "./weights";
import { Witness } from "./witness";

/** No step moves a number by more than this share of the span between its column's bounds. */
const LONGEST_STEP = 0.1;
const STEP_SHARES = [1.5, 0.5];

/** A change of one cell, and the value of the witness function after it. */
export interface Jump {
  column: number;
  level: number;
  value: number;
  worth: number;
}

/** Solves Eq. 1 in place: each point in turn goes where it helps most, and then the weights follow. */
export class Reducer {
  private readonly witness: Witness;
  private readonly affinities: Float64Array[];
  private readonly gram: Float64Array;
  private readonly densities: Float64Array;

  constructor(
    private readonly columns: readonly SampleColumn[],
    kernel: Kernel,
    readonly points: readonly Point[],
    readonly weights: Float64Array,
    private readonly floor: number,
  ) {
    const { lines, ladders } = axesOf(columns, kernel);
    this.witness = new Witness(columns, lines, ladders, points);
    this.affinities = ladders.map(({ costs }) => costs.map((cost) => 2 ** -cost));
    this.gram = new Float64Array(points.length ** 2);
    this.densities = new Float64Array(points.length);
  }

  sweep(): void {
    const { witness } = this;
    this.points.forEach((cells, point) => {
      const before = cells.slice();
      witness.focus(point, this.weights);
      this.slide(point);
      witness.ladders.forEach((_, index) => this.climb(point, index));
      // Left to a few rows' pull, a point would settle on one of them.
      if (witness.support() < MIN_GROUP) this.place(point, before);
      else this.record(point);
    });
  }

  reweigh(): void {
    improveWeights(this.weights, this.gram, this.densities, this.floor);
  }

  /** Takes the points' final places, or null for those to drop, and gives the rest with their weights. */
  finish(places: readonly (Point | null)[]): { point: Point; weight: number }[] {
    const { points, gram, densities } = this;
    places.forEach((place, point) => place && place !== points[point] && this.place(point, place));
    // Points that ended in the same place become one.
    const kept = [
      ...rollup(
        points.keys(),
        (twins) => ({ index: twins[0], weight: sum(twins, (twin) => this.weights[twin]) }),
        (point) => places[point]?.join(),
      ),
    ].flatMap(([place, entry]) => (place === undefined ? [] : [entry]));
    const total = sum(kept, ({ weight }) => weight);
    const weights = Float64Array.from(kept, ({ weight }) => weight / total);
    const keptGram = new Float64Array(kept.length ** 2);
    kept.forEach((a, row) =>
      kept.forEach((b, at) => (keptGram[row * kept.length + at] = gram[a.index * points.length + b.index])),
    );
    improveWeights(
      weights,
      keptGram,
      Float64Array.from(kept, ({ index }) => densities[index]),
      this.floor,
    );
    return kept.map(({ index }, at) => ({ point: points[index], weight: weights[at] }));
  }

  private place(point: number, cells: Point): void {
    this.points[point].set(cells);
    this.witness.store(point);
    this.witness.focus(point, this.weights);
    this.record(point);
  }

  /** Every other level that a point could take in any one column, best first. */
  jumpsFrom(point: number): Jump[] {
    this.witness.focus(point, this.weights);
    return this.witness.ladders
      .flatMap((_, index) => this.jumpsOn(point, index, -Infinity))
      .sort((a, b) => b.worth - a.worth);
  }

  private record(point: number): void {
    const size = this.points.length;
    this.densities[point] = this.witness.rowSum() / this.witness.rows;
    for (let other = 0; other < size; other++) {
      this.gram[point * size + other] = this.gram[other * size + point] = this.witness.kernelWith(other);
    }
  }

  /** A Gauss-Newton step along the lines, kept if it helps. */
  private slide(point: number): void {
    const { witness, columns } = this;
    if (witness.lines.length === 0) return;
    const cells = this.points[point];
    const start = cells.slice();
    const before = witness.value;
    const stiffness = Math.max(before, witness.rows * this.weights[point]);
    const steps = witness.lines.map(({ column, factor }, index) => {
      const step = witness.pull(index) / stiffness / factor;
      const { low, high } = columns[column].profile;
      const longest = LONGEST_STEP * (high - low);
      return clamp(step, -longest, longest);
    });
    for (const share of [...STEP_SHARES, 0]) {
      witness.lines.forEach(
        ({ column }, index) =>
          (cells[column] = settle(columns[column], start[column] + share * steps[index])),
      );
      witness.storeLines(point);
      if (witness.weigh() >= before) return;
    }
  }

  /** The jumps on one ladder that are worth more than `least`. */
  private jumpsOn(point: number, index: number, least: number): Jump[] {
    const { column, size, choices } = this.witness.ladders[index];
    const isCategory = this.columns[column].profile.type === "category";
    if (choices.length < 2 || (!isCategory && Number.isNaN(this.points[point][column]))) return [];
    const affinity = this.affinities[index];
    const own = this.witness.levelOn(index);
    const terms = this.witness.termsByLevel(index);
    for (let level = 0; level < size; level++) terms[level] /= affinity[own * size + level];
    const jumps: Jump[] = [];
    for (const { level, value } of choices) {
      let worth = 0;
      for (let other = 0; other < size; other++) worth += terms[other] * affinity[level * size + other];
      if (level !== own && worth > least) jumps.push({ column, level, value, worth });
    }
    return jumps;
  }

  private climb(point: number, index: number): void {
    const { witness } = this;
    const before = witness.value;
    const jumps = this.jumpsOn(point, index, before);
    if (jumps.length === 0) return;
    const best = jumps.reduce((a, b) => (b.worth > a.worth ? b : a));
    const own = witness.levelOn(index);
    witness.jump(index, best.level);
    // Between levels that lie far apart, the forecast is mostly rounding error.
    if (witness.weigh() > before) this.points[point][best.column] = best.value;
    else {
      witness.jump(index, own);
      witness.weigh();
    }
  }
}
