import {
  CATEGORICAL,
  FEATURE_SHIFT,
  MISSING_LEFT,
  type Feature,
  type Forest,
  type LinearLeaves,
  type Reading,
} from "./forest";
import { checkInputCount, checkPieces, checkScoreCount, MAX_VALUES } from "./limits";
import { damaged } from "./refusals";

export interface ForestShape {
  inputs: number;
  scores: number;
  /** The most nodes, splits and leaves together, that the trees can have. */
  nodes: number;
  leafWidth?: number;
}

export interface LinearTerms {
  constant: number;
  features: readonly number[];
  weights: ArrayLike<number>;
}

const ROOT = -1;

/**
 * The one way into the forest form. It walks each tree of a file from its root, so nodes that nothing
 * reaches are left out, and a tree that is not one is refused.
 */
export class ForestBuilder {
  private readonly features: Feature[] = [];
  private readonly featureIndexes = new Map<Reading, Int32Array>();
  private readonly roots: number[] = [];
  private readonly firstScores: number[] = [];
  private readonly tests: Int32Array;
  private readonly thresholds: Float64Array;
  private readonly children: Int32Array;
  private readonly categorySets: number[] = [];
  private readonly leafWidth: number;
  private leafValues: Float64Array;
  private readonly linear = new Map<number, LinearTerms>();
  private readonly visitedBy: Int32Array;
  private splits = 0;
  private leaves = 0;
  /** Pairs of a file's node and the place in `children` that waits for it. */
  private readonly pending: number[] = [];
  private place = ROOT;

  constructor(private readonly shape: ForestShape) {
    checkInputCount(shape.inputs);
    checkScoreCount(shape.scores);
    checkPieces(2 * shape.nodes, MAX_VALUES);
    this.leafWidth = shape.leafWidth ?? 1;
    this.visitedBy = new Int32Array(shape.nodes);
    this.tests = new Int32Array(shape.nodes);
    this.thresholds = new Float64Array(shape.nodes);
    this.children = new Int32Array(2 * shape.nodes);
    this.leafValues = new Float64Array(shape.nodes);
  }

  feature(input: number, reading: Reading = "plain"): number {
    if (!isIndex(input, this.shape.inputs)) throw damaged(`a tree uses input ${input}, which does not exist`);
    let indexes = this.featureIndexes.get(reading);
    if (!indexes) this.featureIndexes.set(reading, (indexes = new Int32Array(this.shape.inputs).fill(-1)));
    if (indexes[input] < 0) indexes[input] = this.features.push({ input, reading }) - 1;
    return indexes[input];
  }

  /** `visit` gets a node's number in the file, below `size`, and answers by adding one split or one leaf. */
  addTree(firstScore: number, size: number, visit: (node: number) => void, root = 0): void {
    const name = `tree ${this.roots.length}`;
    if (!isIndex(firstScore, this.shape.scores - this.leafWidth + 1)) {
      throw damaged(`${name} belongs to class ${firstScore}, which does not exist`);
    }
    this.firstScores.push(firstScore);
    const { pending, visitedBy } = this;
    const tree = this.firstScores.length;
    pending.push(root, ROOT);
    while (pending.length > 0) {
      this.place = pending.pop()!;
      const node = pending.pop()!;
      if (!isIndex(node, size)) throw damaged(`${name} points to node ${node}, which does not exist`);
      if (visitedBy[node] === tree || this.splits + this.leaves === this.shape.nodes) {
        throw damaged(`${name} has a cycle or a shared branch at node ${node}`);
      }
      visitedBy[node] = tree;
      visit(node);
    }
  }

  /** Left when `x <= threshold`. */
  split(feature: number, threshold: number, missingLeft: boolean, left: number, right: number): void {
    // Also true of a value read past the end of a list.
    if (!(threshold >= -Infinity)) throw damaged("a split's threshold is not a number");
    const split = this.splits++;
    this.attach(split);
    this.tests[split] = (feature << FEATURE_SHIFT) | (missingLeft ? MISSING_LEFT : 0);
    this.thresholds[split] = threshold;
    this.pending.push(right, 2 * split + 1, left, 2 * split);
  }

  /** Left when the code is in the set that `categorySet` returned. */
  categorySplit(feature: number, set: number, missingLeft: boolean, left: number, right: number): void {
    this.split(feature, set, missingLeft, left, right);
    this.tests[this.splits - 1] |= CATEGORICAL;
  }

  categorySet(codes: ArrayLike<number>): number {
    checkPieces(this.categorySets.length + codes.length, MAX_VALUES / 2);
    const start = this.categorySets.push(codes.length) - 1;
    for (const code of new Int32Array(codes).sort()) this.categorySets.push(code);
    return start;
  }

  /** Adds a leaf whose first value is `value`, and returns it for `addToLeaf`. */
  leaf(value: number, terms?: LinearTerms): number {
    const leaf = this.leaves++;
    this.attach(~leaf);
    const needed = this.leaves * this.leafWidth;
    if (needed > this.leafValues.length) {
      checkPieces(needed, MAX_VALUES);
      const grown = new Float64Array(2 * needed);
      grown.set(this.leafValues);
      this.leafValues = grown;
    }
    this.addToLeaf(leaf, 0, value);
    if (terms && ![terms.constant, ...Array.from(terms.weights)].every(Number.isFinite))
      throw damaged("a linear leaf's weight is not finite");
    if (terms) this.linear.set(leaf, terms);
    return leaf;
  }

  addToLeaf(leaf: number, score: number, value: number): void {
    if (!Number.isFinite(value)) throw damaged("a leaf's value is not finite");
    if (!isIndex(score, this.leafWidth))
      throw damaged(`a leaf belongs to class ${score}, which does not exist`);
    this.leafValues[leaf * this.leafWidth + score] += value;
  }

  build(base: ArrayLike<number> = new Float64Array(this.shape.scores)): Forest {
    const start = Float64Array.from(base);
    if (start.length !== this.shape.scores) throw damaged("its starting scores do not match its classes");
    if (!start.every(Number.isFinite)) throw damaged("its starting score is not finite");
    return {
      features: this.features,
      base: start,
      roots: Int32Array.from(this.roots),
      firstScores: Int32Array.from(this.firstScores),
      tests: this.tests.slice(0, this.splits),
      thresholds: this.thresholds.slice(0, this.splits),
      children: this.children.slice(0, 2 * this.splits),
      categorySets: Int32Array.from(this.categorySets),
      leafWidth: this.leafWidth,
      leafValues: this.leafValues.slice(0, this.leaves * this.leafWidth),
      linear: this.linear.size > 0 ? this.linearLeaves() : null,
    };
  }

  private attach(node: number): void {
    if (this.place === ROOT) this.roots.push(node);
    else this.children[this.place] = node;
  }

  private linearLeaves(): LinearLeaves {
    const constants = this.leafValues.slice(0, this.leaves);
    const starts = new Int32Array(this.leaves + 1);
    const features: number[] = [];
    const weights: number[] = [];
    for (let leaf = 0; leaf < this.leaves; leaf++) {
      const terms = this.linear.get(leaf);
      if (terms) constants[leaf] = terms.constant;
      terms?.features.forEach((feature, term) => {
        features.push(feature);
        weights.push(terms.weights[term]);
      });
      starts[leaf + 1] = features.length;
    }
    return { constants, starts, features: Int32Array.from(features), weights: Float64Array.from(weights) };
  }
}

function isIndex(value: number, size: number): boolean {
  return value >>> 0 === value && value < size;
}
