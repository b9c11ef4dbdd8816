import { mean, range } from "d3-array";
import type { Column } from "../table/table";
import { bestRounds, Ensemble } from "./ensemble";
import type { Target } from "./target";
import { modelOf, settingFor, type TrainedModel } from "./train";

/** Trees must gain this many rows' worth of loss, or the gain is taken for luck. */
const LEAST_GAIN_ROWS = 4;
/** The user is waiting, and with this many rows fewer and longer steps do about as well. */
const LONGER_STEPS = { rows: 1200, learningRate: 0.17 };

/** Rows to fit and to test, with every row's scores under a model that saw only the former. */
export interface Start {
  fitted: readonly number[];
  tested: readonly number[];
  scores: Float64Array[];
}

export interface Refined {
  /** What to add to the starting scores; null when trees do not help. */
  trees: TrainedModel | null;
  /** For each fold, its scores with its own trees. */
  scores: Float64Array[][];
}

/** Boosts on from given scores. The folds choose the number of rounds, and `scores` are those of a model that saw all rows. */
export function refine(
  columns: readonly Column[],
  target: Target,
  folds: readonly Start[],
  scores: Float64Array[],
  { seed, fewestRows }: { seed: number; fewestRows: number },
): Refined {
  const rows = range(target.values.length);
  const unaided = { trees: null, scores: folds.map((fold) => fold.scores) };
  if (rows.length < fewestRows) return unaided;
  const learningRate = rows.length >= LONGER_STEPS.rows ? LONGER_STEPS.learningRate : undefined;
  const setting = settingFor(columns, target, rows.length, { seed, learningRate });
  const probes = folds.map((fold) => new Ensemble(setting, fold.fitted, fold.tested, fold.scores));
  const before = probes.reduce((total, probe) => total + probe.watchedLoss(), 0);
  let best = { loss: before, scores: unaided.scores };
  const rounds = bestRounds(
    probes,
    () => {},
    (loss) => {
      best = { loss, scores: probes.map((probe) => probe.scores.map((own) => own.slice())) };
    },
  );
  if (best.loss >= before * (1 - LEAST_GAIN_ROWS / rows.length)) return unaided;
  const ensemble = new Ensemble(setting, rows, [], scores);
  // More rows than a fold has bear more rounds.
  const wanted = Math.round(rounds * Math.sqrt(rows.length / mean(folds, ({ fitted }) => fitted.length)!));
  while (ensemble.rounds.length < wanted) ensemble.addRound();
  return { trees: modelOf(ensemble, wanted, columns, target), scores: best.scores };
}
