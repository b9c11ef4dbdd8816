import {
  chooseLoss,
  nearCopyThreshold,
  type Survey,
  surveyedThreshold,
  surveyedW,
  takeSurvey,
} from "../filter/calibration";
import { fitKernel } from "../spec/fit";
import type { Kernel } from "../spec/kernel";
import { CoverTree } from "../tree/cover-tree";
import type { LoadModel } from "./change";
import { Geometry } from "./geometry";
import type { Epoch, Settings } from "./settings";
import type { Space } from "./space";
import type { Task } from "./task";
import { taskWeights } from "./task-weights";

/** How far above ξ losses are stored, so that ξ can rise a little without running every model again. */
const LOSS_MARGIN = 1.5;

type Fitted = Pick<Epoch, "settings" | "kernel" | "loss" | "threshold" | "w">;

function nextEpoch(space: Space, fitted: Fitted): Epoch {
  return {
    ...fitted,
    index: (space.epoch?.index ?? 0) + 1,
    event: space.number + 1,
    uploads: space.uploads.size,
    lossBound: LOSS_MARGIN * fitted.threshold,
  };
}

function kernelFor(space: Space, settings: Settings, tasks: Task[], weights: number[]): Kernel {
  const { columns } = space.layout;
  if (settings.kernel) return settings.kernel;
  if (tasks.length === 0) return { gamma: 1, centres: columns.map(() => 0), scales: columns.map(() => 1) };
  return fitKernel(
    columns,
    tasks.map(({ spec }, at) => ({ spec, weight: weights[at] })),
    settings,
  );
}

/** The epoch that a space's first task begins. */
export function firstEpoch(space: Space, task: Task): Epoch {
  const { settings } = space;
  const loss = chooseLoss(space.layout.task, settings);
  return nextEpoch(space, {
    settings,
    kernel: kernelFor(space, settings, [task], [1]),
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
  const kernel = kernelFor(
    space,
    settings,
    tasks,
    tasks.map(({ id }) => weights.get(id)!),
  );
  const tree = treeUnder(space, kernel);
  const loss = chooseLoss(space.layout.task, settings);

  let survey: Survey | undefined;
  const surveyed = async (): Promise<Survey> =>
    (survey ??= await takeSurvey(space, weights, loss, loadModel));
  const threshold =
    settings.threshold ??
    Math.max(nearCopyThreshold(loss, tasks), surveyedThreshold(await surveyed(), loss, tasks));
  const w = settings.w ?? surveyedW(await surveyed(), tree, threshold);
  return { epoch: nextEpoch(space, { settings, kernel, loss, threshold, w }), tree };
}

function treeUnder(space: Space, kernel: Kernel): CoverTree {
  if (JSON.stringify(kernel) === JSON.stringify(space.epoch?.kernel)) return space.footing!.tree;
  const geometry = new Geometry(space.layout.columns, kernel, (id) => space.tasks.get(id)!.spec);
  const tree = new CoverTree();
  for (const { id, spec } of space.tasks.values()) tree.put(tree.insertion(id, geometry.rulerFrom(spec)));
  return tree;
}
