import { instantiate } from "../../../generated/wasm/forest";
import type { Forest } from "../model/forest";
import { Scratch, type WasmHeap } from "../spec/scratch";
import type { Program } from "./program";

/** The rows in one pass: a bitset of them is a cache line. */
export const BLOCK = 512;
const SET_CELLS = BLOCK / 32;

interface ForestModule extends WasmHeap {
  setBlock(conditions: number, tails: number, rows: number): void;
  markFeature(values: number, cuts: number, missingLeft: number, first: number, count: number): void;
  markCategories(lists: number, end: number, first: number): void;
  addForest(
    trees: number,
    end: number,
    splits: number,
    values: number,
    width: number,
    scores: number,
    scoreCount: number,
  ): void;
}

type Addresses = Record<
  | "values"
  | "scores"
  | "tails"
  | "conditions"
  | "thresholds"
  | "missingLeft"
  | "categories"
  | "splits"
  | "trees"
  | "leafValues",
  number
>;

let loaded: { wasm: ForestModule; scratch: Scratch } | undefined;
/** A model mostly runs on several batches in a row, and is copied in once for them. */
let resident: { program: Program; at: Addresses } | undefined;

function load(): NonNullable<typeof loaded> {
  const wasm = instantiate() as unknown as ForestModule;
  return { wasm, scratch: new Scratch(wasm) };
}

function copyIn({ base, leafValues }: Forest, program: Program): Addresses {
  if (resident?.program === program) return resident.at;
  const { wasm, scratch } = loaded!;
  const { cuts, categories, conditions, splits, trees } = program;
  const { thresholds, missingLeft } = cuts;
  let mostLeaves = 0;
  for (let tree = 0; tree < trees.length; tree += 2) mostLeaves = Math.max(mostLeaves, trees[tree]);
  const at = scratch.layOut({
    values: 2 * BLOCK,
    scores: 2 * BLOCK * base.length,
    // One bitset more than is used, so that the module can align them.
    tails: SET_CELLS * (mostLeaves + 2),
    conditions: SET_CELLS * (conditions + 1),
    thresholds: 2 * thresholds.length,
    missingLeft: missingLeft.length / 4,
    categories: categories.length,
    splits: splits.length,
    trees: trees.length,
    leafValues: 2 * leafValues.length,
  });
  const memory = new Uint8Array(wasm.memory.buffer);
  const arrays = { thresholds, missingLeft, categories, splits, trees, leafValues };
  for (const [name, { buffer, byteOffset, byteLength }] of Object.entries(arrays))
    memory.set(new Uint8Array(buffer, byteOffset, byteLength), at[name as keyof Addresses]);
  resident = { program, at };
  return at;
}

/** The very scores of the row walk, since each row's leaves are added in the same order. */
export function bitsetScores(
  forest: Forest,
  program: Program,
  features: readonly Float64Array[],
  rows: number,
): Float64Array {
  const { wasm, scratch } = (loaded ??= load());
  const at = copyIn(forest, program);
  const { base, leafWidth } = forest;
  const {
    cuts: { thresholds, starts },
    categories,
    trees,
  } = program;
  const width = base.length;
  const values = scratch.doubles(at.values, BLOCK);
  const blockScores = scratch.doubles(at.scores, BLOCK * width);
  const scores = new Float64Array(rows * width);
  for (let first = 0; first < rows; first += BLOCK) {
    const count = Math.min(BLOCK, rows - first);
    wasm.setBlock(at.conditions, at.tails, count);
    for (let feature = 0; feature < features.length; feature++) {
      values.set(features[feature].subarray(first, first + count));
      const cutCount = starts[feature + 1] - starts[feature] - 1;
      wasm.markFeature(at.values, at.thresholds, at.missingLeft, starts[feature], cutCount);
    }
    wasm.markCategories(at.categories, at.categories + categories.byteLength, thresholds.length);
    if (leafWidth > 1)
      for (let row = 0; row < count; row++)
        for (let k = 0; k < width; k++) blockScores[row * width + k] = base[k];
    else base.forEach((start, score) => blockScores.fill(start, score * BLOCK, score * BLOCK + count));
    wasm.addForest(
      at.trees,
      at.trees + trees.byteLength,
      at.splits,
      at.leafValues,
      leafWidth,
      at.scores,
      width,
    );
    if (width === 1 || leafWidth > 1) scores.set(blockScores.subarray(0, count * width), first * width);
    else interleave(blockScores, scores.subarray(first * width), width, count);
  }
  return scores;
}

function interleave(byScore: Float64Array, byRow: Float64Array, width: number, rows: number): void {
  for (let score = 0; score < width; score++) {
    for (let row = 0; row < rows; row++) byRow[row * width + score] = byScore[score * BLOCK + row];
  }
}
