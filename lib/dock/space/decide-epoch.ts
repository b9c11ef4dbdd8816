import { Meter } from "../filter/meter";
import { walkTree } from "../filter/task-set";
import type { LoadModel, Outcome } from "./change";
import { fitEpoch } from "./fit-epoch";
import { emptyChange, lossRecords } from "./outcome";
import type { Measurement } from "./packing";
import type { Epoch, Settings } from "./settings";
import type { Space } from "./space";

/** Begins an epoch: refits what is automatic, then derives the tree and the index anew. */
export async function decideEpoch(space: Space, settings: Settings, loadModel: LoadModel): Promise<Outcome> {
  const { epoch: fitted, tree } = await fitEpoch(space, settings, loadModel);
  const stored = space.footing && storedLossesServe(space.footing.epoch, fitted) ? space.footing : null;
  const epoch = { ...fitted, lossBound: Math.min(fitted.lossBound, stored?.epoch.lossBound ?? Infinity) };

  const measurements: Measurement[] = [];
  for (const model of space.active) {
    let losses = stored?.index.losses(model);
    if (!losses) {
      const meter = new Meter(space, loadModel, epoch.loss);
      const pruning = settings.policy === "brute-force" ? { ...epoch, w: "exact" as const } : epoch;
      losses = (await walkTree(tree, pruning, (tasks) => meter.losses(model, tasks))).losses.set(model, 0);
    }
    for (const [task, loss] of losses) measurements.push({ model, task, loss });
  }
  const change = {
    ...emptyChange(space),
    epoch,
    nodes: tree.nodes,
    losses: lossRecords(epoch, measurements),
  };
  return { change, decisions: [] };
}

/** Losses do not depend on the kernel. They go stale with the loss, a much higher ξ, or a wider search. */
function storedLossesServe(before: Epoch, after: Epoch): boolean {
  const reach = ({ settings }: Epoch): string =>
    `${settings.policy === "brute-force"} ${settings.w} ${settings.neighbours}`;
  return before.loss === after.loss && after.threshold <= before.lossBound && reach(before) === reach(after);
}
