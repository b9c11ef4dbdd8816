import { deviation, extent, mean, min, range, rollups, sort, sum } from "d3-array";
import { applyLink, withComplements } from "../model/link";
import { rowsOf } from "../train/transpose";
import { labelOf } from "../table/label";
import type { Column } from "../table/table";
import { fitLinear, linearScores, type Prior } from "../train/linear";
import { objectiveOf } from "../train/objective";
import { refine } from "../train/refine";
import type { Target } from "../train/target";
import type { TrainedModel } from "../train/train";
import { weightedSum } from "./blend";
import type { Fold } from "./folds";
import { type Head, type Term, termValues } from "./head";

const MOST_LABELS = 16;
/** The linear part costs the square of this. The trees see every column. */
const MOST_TERMS = 80;
/** With more rows than this one loose prior is enough. A class label says less, so there the tightest stays too. */
const MANY_ROWS = 600;
/** A bundle that predicts the target leaves mostly noise, in which the folds of a small table find gains by luck. */
const ROWS_FOR_TREES = { anchored: 150, free: 20 };

/** How hard the intercept, the weights of the bundle's outputs and those of the terms are drawn to their centres. */
interface Belief {
  /** Whether they are centred on the bundle as it is, and not on a constant. */
  anchored: boolean;
  pulls: [intercept: number, outputs: number, terms: number];
  /** Its log odds before any row is seen. */
  odds: number;
}

const ANCHORED: Belief[] = [
  { anchored: true, pulls: [30, 40, 300], odds: 0 },
  { anchored: true, pulls: [4, 8, 40], odds: -1.5 },
  { anchored: true, pulls: [1, 3, 5], odds: -3.5 },
  { anchored: false, pulls: [0.01, 0.1, 20], odds: -5 },
];
const RELATED: Belief[] = [
  { anchored: false, pulls: [0.01, 0.3, 100], odds: 0 },
  { anchored: false, pulls: [0.01, 1, 15], odds: -1 },
  { anchored: false, pulls: [0.01, 1, 2], odds: -2 },
];

function termsOf(columns: readonly Column[]): Term[] {
  const terms = columns.flatMap(({ name: column, type, values, labels }): Term[] => {
    if (type === "number") {
      const [low, high] = extent(values.filter(Number.isFinite));
      return low === high
        ? []
        : [{ column, low: low!, high: high!, missing: mean(values.filter(Number.isFinite))! }];
    }
    const counts = rollups(
      values.filter(Number.isFinite),
      ({ length }) => length,
      (code) => labelOf(labels[code]),
    );
    const common = sort(counts, ([, count]) => -count).filter(([, count]) => count > 1);
    return common.slice(0, MOST_LABELS).map(([label]) => ({ column, label }));
  });
  return terms.slice(0, MOST_TERMS);
}

export interface HeadRows {
  columns: readonly Column[];
  /** The bundle's `outputColumns`; none to train from scratch. */
  outputs: readonly Column[];
  /** Whether the bundle predicts this very target. Its classes are then the target's first. */
  sameTarget: boolean;
  target: Target;
}

export interface FittedHead {
  head: Head;
  trees: TrainedModel | null;
  /** Its outputs on the folds' tested rows in turn, when fitted without them. */
  unseen: Float64Array;
}

/**
 * Fits a linear model under each of a few priors and averages them by how well they do in the folds,
 * so that ten rows leave a good bundle nearly as it is and a thousand can overrule it. Then adds trees.
 */
export function fitHead(
  { columns, outputs, sameTarget, target }: HeadRows,
  folds: readonly Fold[],
  seed: number,
): FittedHead {
  const { classes } = target;
  const rows = range(target.values.length);
  const objective = objectiveOf(target);
  const terms = termsOf(columns);
  const raw = [
    ...outputs.map(({ values }) => values),
    ...terms.map((term) => termValues({ rows: rows.length, columns }, term)),
  ];
  const centres = raw.map((values) => mean(values)!);
  // A rare category would be given a large weight by a scale of its own.
  const scales = raw.map((values, at) =>
    "label" in (terms[at - outputs.length] ?? {}) ? 0.5 : deviation(values) || 1,
  );
  const features = rowsOf([
    new Float64Array(rows.length).fill(1),
    ...raw.map((values, at) => values.map((value) => (value - centres[at]) / scales[at])),
  ]);

  /** The weight of each output in a score under which the head is the bundle as it is. */
  const anchor = (score: number, output: number): number =>
    classes?.length === 2 ? 2 * output - 1 : Number(score === output);
  const priorOf = ({ anchored, pulls }: Belief, fitted: readonly number[]): Prior => ({
    pulls: features[0].map((_, at) => pulls[at === 0 ? 0 : at <= outputs.length ? 1 : 2]),
    centres: objective.start(Int32Array.from(fitted)).map((start, score) => {
      const weights = raw.map((_, at) => (anchored && at < outputs.length ? anchor(score, at) : 0));
      const unknown = anchored && score >= outputs.length;
      const intercept = anchored && !unknown ? sum(weights, (weight, at) => weight * centres[at]) : start;
      return Float64Array.of(intercept, ...weights.map((weight, at) => weight * scales[at]));
    }),
  });
  const all = sameTarget && outputs.length > 0 ? ANCHORED : RELATED;
  const beliefs = rows.length <= MANY_ROWS ? all : classes && all === ANCHORED ? [all[0], all[2]] : [all[2]];
  const fits = [...folds.map(({ fitted }) => fitted), rows].map((fitted) =>
    beliefs.map((belief) => fitLinear(features, objective, fitted, priorOf(belief, fitted))),
  );

  const tested = sum(folds, (fold) => fold.tested.length);
  const costs = beliefs.map(({ odds }, belief) => {
    const loss = sum(folds, (fold, turn) => {
      const scores = linearScores(features, fits[turn][belief]);
      return sum(fold.tested, (row) => objective.loss(scores, row));
    });
    // Half the log likelihood of normal errors, since real ones have heavier tails.
    return (classes ? loss : (tested / 4) * Math.log(loss + 1e-300)) - odds;
  });
  const odds = costs.map((cost) => Math.exp(min(costs)! - cost));
  const shares = odds.map((own) => own / sum(odds));
  const averaged = fits.map((own) =>
    own[0].map((_, score) =>
      weightedSum(
        own.map((weights) => weights[score]),
        shares,
      ),
    ),
  );

  const starts = folds.map((fold, turn) => ({ ...fold, scores: linearScores(features, averaged[turn]) }));
  const { trees, scores } = refine(
    [...columns, ...outputs],
    target,
    starts,
    linearScores(features, averaged.at(-1)!),
    { seed, fewestRows: all === ANCHORED ? ROWS_FOR_TREES.anchored : ROWS_FOR_TREES.free },
  );
  const unseen = Float64Array.from(
    folds.flatMap((fold, turn) => fold.tested.flatMap((row) => scores[turn].map((own) => own[row]))),
  );
  applyLink(!classes ? "identity" : classes.length === 2 ? "logistic" : "softmax", unseen, scores[0].length);

  const weights = averaged.at(-1)!.map(([intercept, ...standard]) => {
    const own = standard.map((weight, at) => weight / scales[at]);
    return [intercept - sum(own, (weight, at) => weight * centres[at]), ...own];
  });
  if (classes?.length === 2) weights.unshift(weights[0].map(() => 0));
  const named = columns.map(({ name, type }) => ({ name, type: type as Head["columns"][number]["type"] }));
  return {
    head: { classes, columns: named, terms, weights },
    trees,
    unseen: classes?.length === 2 ? withComplements(unseen) : unseen,
  };
}
