import { median, quantile } from "d3-array";
import { seededRandom } from "../random";
import { fitVariogram, type Variogram } from "../search/variogram";
import { distanceAtLeast, type Sketch } from "../space/atlas";
import type { LoadModel } from "../space/change";
import type { Geometry } from "../space/geometry";
import type { TaskKind } from "../space/layout";
import type { Epoch, LossName, Settings } from "../space/settings";
import type { Space } from "../space/space";
import type { Task } from "../space/task";
import { WEEK } from "../time";
import type { CoverTree } from "../tree/cover-tree";
import { constantLoss, relativeSquare } from "./loss";
import { Meter } from "./meter";

/** With fewer tasks, the losses between models say too little, and only near-copies are rejected. */
const ENOUGH_TASKS = 12;
const SURVEYED_MODELS = 16;
const PAIRED_TASKS = 512;
/** Task sets hold a share of all tasks, so from this many on they would make the index grow with their square. */
const LARGE = 2048;

/** These are shares of a constant answer's loss on the typical task. */
const NEAR_COPY_SHARE = 0.05;
/** Labels are noisier than amounts usually are, which leaves a classifier more room to differ at no cost. */
const GREATEST_SHARE = { regression: 0.25, classification: 0.4 };

const THRESHOLD_QUANTILE = 0.08;

/** A few models' losses on every task, or in a large space on the sample. */
export interface Survey {
  /** By model, then by task. */
  losses: Map<number, Map<number, number>>;
  /** A fair sample of the tasks. */
  sample: number[];
}

/** The paper's loss goes with a ξ set by hand. An automatic ξ gets the loss that rare classes and mixed scales cannot fool. */
export function chooseLoss(task: TaskKind, { loss, threshold }: Settings): LossName {
  if (loss) return loss;
  if (threshold !== null) return task === "regression" ? "rmse" : "error-rate";
  return task === "regression" ? "relative-rmse" : "probability";
}

function typicalConstantLoss(loss: LossName, tasks: Task[]): number {
  return median(tasks, (task) => constantLoss(loss, task)) ?? 0;
}

export function nearCopyThreshold(loss: LossName, tasks: Task[]): number {
  return NEAR_COPY_SHARE * typicalConstantLoss(loss, tasks);
}

/** Whether an automatic w is "nearest". The paper's policies keep to the paper's task sets at any size. */
export const isLarge = ({ tasks }: Space, { policy, w }: Settings): boolean =>
  policy === "measured" && w === null && tasks.size >= LARGE;

export async function takeSurvey(
  space: Space,
  settings: Settings,
  weights: Map<number, number>,
  loss: LossName,
  loadModel: LoadModel,
): Promise<Survey> {
  // Seeded by nothing but the tasks' order, so that rejected uploads cannot move the result.
  const random = seededRandom(0);
  const drawn = [...weights]
    .map(([id, weight]) => ({ id, key: random() / weight }))
    .filter(({ key }) => key < 1);
  const large = isLarge(space, settings);
  const sample = drawn
    .sort((a, b) => a.key - b.key)
    .map(({ id }) => id)
    .slice(0, large ? LARGE : Infinity);
  const losses: Survey["losses"] = new Map();
  if (sample.length < ENOUGH_TASKS) return { losses, sample };
  const tasks = large ? sample : [...space.tasks.keys()];
  for (const model of sample.filter((id) => space.active.has(id)).slice(0, SURVEYED_MODELS)) {
    const measured = await new Meter(space, loadModel, loss).losses(model, tasks);
    losses.set(model, new Map(tasks.map((task, at) => [task, measured[at]])));
  }
  return { losses, sample };
}

/** ξ: two models count as alike when they are closer than all but a few pairs in the space. */
export function surveyedThreshold({ losses, sample }: Survey, loss: LossName, tasks: Task[]): number {
  const between = [...losses].flatMap(([model, own]) =>
    sample.filter((task) => task !== model).map((task) => own.get(task)!),
  );
  const usual = quantile(between.filter(Number.isFinite), THRESHOLD_QUANTILE) ?? 0;
  return Math.min(
    usual,
    GREATEST_SHARE[tasks[0]?.outputs.classes ? "classification" : "regression"] *
      typicalConstantLoss(loss, tasks),
  );
}

export function surveyedVariogram(
  { losses, sample }: Survey,
  { tasks, uploads }: Space,
  geometry: Geometry,
  loss: LossName,
): Variogram | undefined {
  const sketchOf = (task: number): Sketch => geometry.sketch(geometry.specOf(task));
  const pairs = [...losses].flatMap(([model, own]) =>
    sample
      .slice(0, PAIRED_TASKS)
      .filter((task) => task !== model)
      .map((task) => ({
        squaredDistance: distanceAtLeast(sketchOf(model), sketchOf(task)) ** 2,
        weeks: Math.abs(uploads.get(model)!.date - uploads.get(task)!.date) / WEEK,
        loss: Math.sqrt(relativeSquare(loss, tasks.get(task)!, own.get(task))),
      })),
  );
  return pairs.length > 0 ? fitVariogram(pairs) : undefined;
}

/** Pruning must find 99% of a task set. The survey is a sample, so w is taken well above what it needed. */
const W_MARGIN = 2;

/** w: enough for Algorithm 2 to reach every task that a surveyed model handles. */
export function surveyedW({ losses }: Survey, tree: CoverTree, threshold: number): Epoch["w"] {
  let needed = 0;
  for (const own of losses.values()) {
    for (const [task, loss] of own) {
      if (loss > threshold) continue;
      for (const { task: above, covdist } of tree.ancestors(task)) {
        const slope = (own.get(above)! - threshold) / covdist;
        if (Number.isFinite(slope)) needed = Math.max(needed, slope);
      }
    }
  }
  return needed > 0 ? W_MARGIN * needed : "exact";
}
