import { type BinnedTable, MISSING_BIN } from "./bins";
import type { Histogrammer } from "./histogram";
import { bestSplit, L2, type Split } from "./split";

const LEAST_HESSIAN = 1e-2;

export interface TreeNode {
  /** What the tree adds to the score of a row that ends here. */
  readonly value: number;
  readonly rows: number;
  branch?: { split: Split; left: TreeNode; right: TreeNode };
}

export interface TreeShape {
  readonly leaves: number;
  /** Counted by hessian, as in LightGBM, so it is exact only for regression. */
  readonly rowsPerLeaf: number;
  readonly learningRate: number;
}

interface Leaf {
  readonly node: TreeNode;
  /** Stretches of the two row orders. */
  readonly fitted: Int32Array;
  readonly watched: Int32Array;
  readonly gradient: number;
  readonly hessian: number;
  histogram?: Float64Array;
  split?: Split;
}

/** Grows trees best leaf first on the `fitted` rows. The `watched` rows only follow the splits. */
export class Grower {
  private readonly fittedOrder: Int32Array;
  private readonly watchedOrder: Int32Array;
  private readonly aside: Int32Array;
  private readonly goesLeft = new Uint8Array(256);

  constructor(
    private readonly table: BinnedTable,
    private readonly histograms: Histogrammer,
    private readonly fitted: Int32Array,
    private readonly watched: Int32Array,
    private readonly shape: TreeShape,
  ) {
    this.fittedOrder = fitted.slice();
    this.watchedOrder = watched.slice();
    this.aside = new Int32Array(Math.max(fitted.length, watched.length));
  }

  /** `slopes` holds each row's gradient and hessian. The tree's values are added to `scores`. */
  grow(slopes: Float64Array, candidates: Int32Array, scores: Float64Array): TreeNode {
    const { fitted, fittedOrder, watchedOrder } = this;
    fittedOrder.set(fitted);
    watchedOrder.set(this.watched);
    let gradient = 0;
    let hessian = 0;
    for (let at = 0; at < fitted.length; at++) {
      gradient += slopes[2 * fitted[at]];
      hessian += slopes[2 * fitted[at] + 1];
    }
    const root = this.leaf(fittedOrder, watchedOrder, gradient, hessian);
    this.search(root, this.histograms.sum(0, root.fitted, slopes), candidates);

    const leaves = [root];
    while (leaves.length < this.shape.leaves) {
      const parent = leaves.reduce((a, b) => ((b.split?.gain ?? 0) > (a.split?.gain ?? 0) ? b : a));
      if (!parent.split) break;
      const [small, large] = this.divide(parent, parent.split);
      leaves.splice(leaves.indexOf(parent), 1, small, large);
      if (leaves.length === this.shape.leaves || !this.canSplit(large)) continue;
      // Only the smaller child's rows are read: the other's sums are the parent's less those.
      const part = this.histograms.sum(leaves.length - 1, small.fitted, slopes);
      const rest = parent.histogram!;
      for (let at = 0; at < rest.length; at++) rest[at] -= part[at];
      this.search(small, part, candidates);
      this.search(large, rest, candidates);
    }
    for (const { node, fitted, watched } of leaves) {
      for (let at = 0; at < fitted.length; at++) scores[fitted[at]] += node.value;
      for (let at = 0; at < watched.length; at++) scores[watched[at]] += node.value;
    }
    return root.node;
  }

  private leaf(fitted: Int32Array, watched: Int32Array, gradient: number, hessian: number): Leaf {
    const node = { value: (-this.shape.learningRate * gradient) / (hessian + L2), rows: fitted.length };
    return { node, fitted, watched, gradient, hessian, histogram: undefined, split: undefined };
  }

  private canSplit(leaf: Leaf): boolean {
    return leaf.fitted.length >= 2 * this.shape.rowsPerLeaf;
  }

  private search(leaf: Leaf, histogram: Float64Array, candidates: Int32Array): void {
    if (!this.canSplit(leaf)) return;
    const { gradient, hessian, fitted } = leaf;
    const least = Math.max(LEAST_HESSIAN, ((this.shape.rowsPerLeaf - 0.5) * hessian) / fitted.length);
    leaf.histogram = histogram;
    leaf.split = bestSplit(
      { gradient, hessian, histogram, least },
      this.table.features,
      this.histograms.offsets,
      candidates,
    );
  }

  /** The two children, the smaller first. */
  private divide(parent: Leaf, split: Split): [Leaf, Leaf] {
    const goesLeft = this.goesLeft.fill(0);
    if (typeof split.left === "number") goesLeft.fill(1, 0, split.left + 1);
    else for (const bin of split.left) goesLeft[bin] = 1;
    goesLeft[MISSING_BIN] = Number(split.missingLeft);

    const { fitted, watched, gradient, hessian } = parent;
    const { feature, leftGradient, leftHessian } = split;
    const [a, b] = [this.partition(fitted, feature), this.partition(watched, feature)];
    const left = this.leaf(fitted.subarray(0, a), watched.subarray(0, b), leftGradient, leftHessian);
    const right = this.leaf(
      fitted.subarray(a),
      watched.subarray(b),
      gradient - leftGradient,
      hessian - leftHessian,
    );
    parent.node.branch = { split, left: left.node, right: right.node };
    return left.fitted.length <= right.fitted.length ? [left, right] : [right, left];
  }

  /** Moves the rows that go left to the front, in order and without a branch, and counts them. */
  private partition(rows: Int32Array, feature: number): number {
    const { aside, goesLeft } = this;
    const { cells, features } = this.table;
    const width = features.length;
    let left = 0;
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at];
      rows[left] = row;
      aside[at - left] = row;
      left += goesLeft[cells[row * width + feature]];
    }
    for (let at = left; at < rows.length; at++) rows[at] = aside[at - left];
    return left;
  }
}
