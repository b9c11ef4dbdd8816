import { shuffler, sum } from "d3-array";
import type { Random } from "../random";
import type { BinnedTable } from "./bins";
import { Grower, type TreeNode, type TreeShape } from "./grower";
import type { Histogrammer } from "./histogram";
import type { Objective } from "./objective";

/** The most that rounds times the learning rate may come to. */
const MAX_TRAVEL = 30;
/** Training stops after this many rounds without a gain on the watched rows. */
const PATIENCE = 12;
/** A smaller share of the starting loss than this is not worth more trees. */
const LEAST_GAIN = 2e-4;
/** Each tree may split on this share of the features. */
const FEATURE_SHARE = 0.8;

export interface Setting {
  readonly table: BinnedTable;
  readonly histograms: Histogrammer;
  readonly objective: Objective;
  readonly shape: TreeShape;
  readonly random: Random;
}

/** Trees that are fitted to some rows, and whose loss is watched on others. */
export class Ensemble {
  readonly start: number[];
  /** A tree for each of the starting scores. */
  readonly rounds: TreeNode[][] = [];
  /** Of every row, with the trees so far. */
  readonly scores: Float64Array[];
  private readonly fitted: Int32Array;
  private readonly watched: Int32Array;
  private readonly slopes: Float64Array[];
  private readonly grower: Grower;

  constructor(
    readonly setting: Setting,
    fitted: readonly number[],
    watched: readonly number[],
    /** Another model's scores, for the trees to add to. */
    given?: readonly Float64Array[],
  ) {
    const { table, histograms, objective, shape } = setting;
    const rows = table.cells.length / table.features.length;
    this.fitted = Int32Array.from(fitted).sort();
    this.watched = Int32Array.from(watched).sort();
    this.start = given?.map(() => 0) ?? objective.start(this.fitted);
    this.scores = this.start.map((score, at) => given?.[at].slice() ?? new Float64Array(rows).fill(score));
    this.slopes = this.start.map(() => new Float64Array(2 * rows));
    this.grower = new Grower(table, histograms, this.fitted, this.watched, shape);
  }

  addRound(): void {
    const { objective, histograms, random } = this.setting;
    objective.slopes(this.scores, this.fitted, this.slopes);
    const trees = this.scores.map((scores, output) => {
      const features = shuffler(random)([...histograms.varied]);
      const candidates = Int32Array.from(features.slice(0, Math.ceil(FEATURE_SHARE * features.length)));
      return this.grower.grow(this.slopes[output], candidates, scores);
    });
    this.rounds.push(trees);
  }

  watchedLoss(): number {
    return this.watched.reduce((total, row) => total + this.setting.objective.loss(this.scores, row), 0);
  }
}

/** Early stopping: grows the ensembles in step, and gives the round at which their joint loss was least. */
export function bestRounds(
  probes: readonly Ensemble[],
  onProgress: (share: number) => void,
  onBest?: (loss: number) => void,
): number {
  const loss = (): number => sum(probes, (probe) => probe.watchedLoss());
  const leastGain = LEAST_GAIN * loss();
  const most = Math.round(MAX_TRAVEL / probes[0].setting.shape.learningRate);
  let best = { rounds: 1, loss: Infinity };
  for (let rounds = 1; rounds <= Math.min(most, best.rounds + PATIENCE); rounds++) {
    for (const probe of probes) probe.addRound();
    const now = loss();
    if (now < best.loss - leastGain) {
      best = { rounds, loss: now };
      onBest?.(now);
    }
    onProgress(rounds / most);
  }
  return best.rounds;
}
