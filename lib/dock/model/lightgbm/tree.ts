import { doubleBelow } from "../boundary";
import { NEAR_ZERO } from "../forest";
import type { ForestBuilder, LinearTerms } from "../forest-builder";
import { checkPieces, MAX_VALUES } from "../limits";
import { damaged } from "../refusals";
import type { Section } from "./text";

// The bits of decision_type.
const IS_CATEGORICAL = 1;
const DEFAULT_LEFT = 2;
const MISSING_ZERO = 1;
const MISSING_NAN = 2;

const BELOW_ZERO_BAND = doubleBelow(-NEAR_ZERO);

export function addLightGbmTree(builder: ForestBuilder, tree: Section, score: number, scale: number): void {
  const leaves = tree.number("num_leaves");
  const values = tree.numbers("leaf_value", leaves);
  const splits = leaves - 1;
  const [inputs, thresholds, decisions, lefts, rights] = [
    "split_feature",
    "threshold",
    "decision_type",
    "left_child",
    "right_child",
  ].map((key) => (splits === 0 ? [] : tree.numbers(key, splits)));
  const sets = tree.number("num_cat") > 0 ? addCategorySets(builder, tree) : [];
  const terms = tree.has("is_linear") && tree.number("is_linear") ? linearTerms(builder, tree, scale) : [];
  // Leaves are numbered after the splits here. In the file, leaf l is ~l.
  const nodeOf = (child: number): number => (child < 0 ? splits + ~child : child < splits ? child : NaN);

  builder.addTree(score, splits + leaves, (node) => {
    if (node >= splits) return void builder.leaf(scale * values[node - splits], terms[node - splits]);
    const [left, right] = [nodeOf(lefts[node]), nodeOf(rights[node])];
    const threshold = thresholds[node];
    if (decisions[node] & IS_CATEGORICAL) {
      const feature = builder.feature(inputs[node], "truncated-code");
      return builder.categorySplit(feature, sets[threshold] ?? NaN, false, left, right);
    }
    const missing = (decisions[node] >> 2) & 3;
    const feature = builder.feature(inputs[node], missing === MISSING_ZERO ? "zero-is-missing" : "plain");
    // A split that knows no missing values reads one as zero.
    const hasDefault = missing === MISSING_ZERO || missing === MISSING_NAN;
    const missingLeft = hasDefault ? (decisions[node] & DEFAULT_LEFT) !== 0 : threshold >= 0;
    builder.split(feature, aroundZero(threshold), missingLeft, left, right);
  });
}

/** Moves a threshold out of the band that LightGBM reads as zero, so that the band goes where zero goes. */
function aroundZero(threshold: number): number {
  if (!(Math.abs(threshold) <= NEAR_ZERO)) return threshold;
  return threshold >= 0 ? NEAR_ZERO : BELOW_ZERO_BAND;
}

function addCategorySets(builder: ForestBuilder, tree: Section): number[] {
  const bounds = tree.numbers("cat_boundaries", tree.number("num_cat") + 1);
  const words = tree.numbers("cat_threshold");
  return bounds.slice(1).map((end, set) => {
    if (!(bounds[set] >= 0 && bounds[set] <= end && end <= words.length)) {
      throw damaged("a tree's category sets overlap or run past their end");
    }
    checkPieces(32 * (end - bounds[set]), MAX_VALUES / 2);
    const codes: number[] = [];
    words.slice(bounds[set], end).forEach((word, at) => {
      for (let bits = word | 0; bits !== 0; bits &= bits - 1)
        codes.push(32 * at + 31 - Math.clz32(bits & -bits));
    });
    return builder.categorySet(codes);
  });
}

function linearTerms(builder: ForestBuilder, tree: Section, scale: number): LinearTerms[] {
  const constants = tree.numbers("leaf_const", tree.number("num_leaves"));
  const counts = tree.numbers("num_features", constants.length);
  if (!counts.every((count) => count >>> 0 === count)) throw damaged("a linear leaf has no count of terms");
  const total = counts.reduce((sum, count) => sum + count, 0);
  const features = tree.numbers("leaf_features", total).map((input) => builder.feature(input));
  const weights = tree.numbers("leaf_coeff", total).map((weight) => scale * weight);
  let end = 0;
  return constants.map((constant, leaf) => {
    const start = end;
    end += counts[leaf];
    return {
      constant: scale * constant,
      features: features.slice(start, end),
      weights: weights.slice(start, end),
    };
  });
}
