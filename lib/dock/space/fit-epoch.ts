import {
  chooseLoss,
  isLarge,
  nearCopyThreshold,
  surveyedThreshold,
  surveyedVariogram,
  surveyedW,
  takeSurvey,
} from "../filter/calibration";
import { fitKernel } from "../spec/fit";
import type { CoverTree } from "../tree/cover-tree";
import { buildSpecIndex, MAX_ANCHORS } from "../tree/spec-index";
import { chooseLandmarks } from "./atlas";
import type { LoadModel } from "./change";
import type { Geometry } from "./geometry";
import type { Epoch, Settings } from "./settings";
import type { Space } from "./space";
import type { Task } from "./task";
import { taskWeights } from "./task-weights";

/** How far above ξ losses are stored, so that ξ can rise a little without running every model again. */
const LOSS_MARGIN = 1.5;

/** A kernel is fitted to an even sample of at most so many specs. */
const MOST_POOLED = 4096;

type Fitted = Pick<
  Epoch,
  "settings" | "kernel" | "landmarks" | "specIndex" | "variogram" | "loss" | "threshold" | "w"
>;

function nextEpoch({ epoch, number, uploads, tasks }: Space, fitted: Fitted): Epoch {
  return {
    ...fitted,
    index: (epoch?.index ?? 0) + 1,
    event: number + 1,
    uploads: uploads.size,
    tasks: tasks.size,
    lossBound: LOSS_MARGIN * fitted.threshold,
    greatestThreshold: Math.max(fitted.threshold, epoch?.loss === fitted.loss ? epoch.greatestThreshold : 0),
  };
}

function fitGeometry(
  space: Space,
  settings: Settings,
  tasks: Task[],
  weights: number[],
): Pick<Epoch, "kernel" | "landmarks"> {
  const { columns } = space.layout;
  const landmarks = chooseLandmarks(tasks, weights);
  if (settings.kernel) return { kernel: settings.kernel, landmarks };
  if (tasks.length === 0)
    return { kernel: { gamma: 1, centres: columns.map(() => 0), scales: columns.map(() => 1) }, landmarks };
  const step = Math.ceil(tasks.length / MOST_POOLED);
  const specs = tasks.flatMap(({ spec }, at) => (at % step === 0 ? { spec, weight: weights[at] } : []));
  return { kernel: fitKernel(columns, specs, settings), landmarks };
}

/** The epoch that a space's first task begins. */
export function firstEpoch(space: Space, task: Task): Epoch {
  const { settings } = space;
  const loss = chooseLoss(space.layout.task, settings);
  return nextEpoch(space, {
    ...fitGeometry(space, settings, [task], [1]),
    settings,
    specIndex: null,
    loss,
    threshold: settings.threshold ?? nearCopyThreshold(loss, [task]),
    w: settings.w ?? "exact",
  });
}

/** The values for the next epoch, from the admitted tasks, and the tree under its kernel. */
export async function fitEpoch(
  space: Space,
  settings: Settings,
  loadModel: LoadModel,
): Promise<{ epoch: Epoch; tree: CoverTree }> {
  const tasks = [...space.tasks.values()];
  const weights = taskWeights(space);
  const shape = fitGeometry(space, settings, tasks, [...weights.values()]);
  const geometry = space.geometryFor(shape);
  const tree = treeUnder(space, shape.kernel, geometry);
  const counted = [...weights.keys()].filter((id) => weights.get(id)! > 0);
  const specIndex = tasks.length > MAX_ANCHORS ? buildSpecIndex(counted, (id) => geometry.vector(id)) : null;
  const loss = chooseLoss(space.layout.task, settings);

  const survey = await takeSurvey(space, settings, weights, loss, loadModel);
  const variogram = surveyedVariogram(survey, space, geometry, loss);
  const threshold =
    settings.threshold ?? Math.max(nearCopyThreshold(loss, tasks), surveyedThreshold(survey, loss, tasks));
  const w = settings.w ?? (isLarge(space, settings) ? "nearest" : surveyedW(survey, tree, threshold));
  return { epoch: nextEpoch(space, { ...shape, settings, specIndex, variogram, loss, threshold, w }), tree };
}

function treeUnder({ footing, tasks }: Space, kernel: Epoch["kernel"], geometry: Geometry): CoverTree {
  const unchanged =
    footing?.tree.nodes.length === tasks.size &&
    JSON.stringify(kernel) === JSON.stringify(footing.epoch.kernel);
  return unchanged ? footing.tree : geometry.treeOf(tasks);
}
