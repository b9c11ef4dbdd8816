import { max } from "d3-array";
import { Meter } from "../filter/meter";
import { seekTasks } from "../filter/task-set";
import { remembered } from "../remembered";
import { WEEK } from "../time";
import type { LoadModel, LossRecord, Outcome } from "./change";
import { fitEpoch } from "./fit-epoch";
import { changeOf, lossRecords } from "./outcome";
import type { Epoch, Settings } from "./settings";
import type { Space } from "./space";

/** A space that has moved on in time by this much needs to grow only by this factor, since it may have begun to drift. */
const [LATER, GROWN] = [2 * WEEK, 1.125];

/** Of the tasks with which each epoch began. */
const latestDates = new WeakMap<Epoch, number>();

/** Due each time the tasks have doubled, so that refitting is a constant share of the work and a flood of rejected uploads starts none. */
export function epochIsDue({ epoch, tasks, uploads, present }: Space): boolean {
  if (!epoch || tasks.size < Math.max(2, GROWN * epoch.tasks)) return false;
  if (tasks.size >= 2 * epoch.tasks) return true;
  const latest = (count: number): number =>
    max([...tasks.keys()].slice(0, count), (id) => uploads.get(id)!.date)!;
  const due = remembered(latestDates, epoch, () => latest(epoch.tasks)) + LATER;
  return present >= due && latest(Infinity) >= due;
}

/** Begins an epoch: refits what is automatic, then derives the tree and the index anew. */
export async function decideEpoch(space: Space, settings: Settings, loadModel: LoadModel): Promise<Outcome> {
  const { epoch: fitted, tree } = await fitEpoch(space, settings, loadModel);
  const stored = space.footing && storedLossesServe(space.footing.epoch, fitted) ? space.footing : null;
  const epoch = { ...fitted, lossBound: Math.min(fitted.lossBound, stored?.epoch.lossBound ?? Infinity) };
  const pruning = settings.policy === "brute-force" ? { ...epoch, w: "exact" as const } : epoch;
  const footing = { epoch: pruning, geometry: space.geometryFor(epoch), tree };
  const anchors = space.anchors(epoch);

  const records: LossRecord[] = [];
  for (const model of space.active) {
    const meter = new Meter(space, loadModel, epoch.loss);
    const { spec } = space.uploads.get(model)!;
    const losses = new Map(
      stored?.index.losses(model) ??
        (await seekTasks(space, footing, spec, (tasks) => meter.losses(model, tasks))).losses,
    );
    const unknown = [model, ...anchors].filter((task) => !losses.has(task));
    (await meter.losses(model, unknown)).forEach((loss, at) => losses.set(unknown[at], loss));
    const measured = [...losses].map(([task, loss]) => ({ model, task, loss }));
    records.push(
      ...lossRecords(
        epoch,
        anchors,
        measured.filter(({ task }) => space.tasks.has(task)),
      ),
    );
  }
  return { change: changeOf(space, { epoch, nodes: tree.nodes, losses: records }), decisions: [] };
}

/** Losses do not depend on the kernel. They go stale with the loss, a much higher ξ, or a wider search. */
function storedLossesServe(before: Epoch, after: Epoch): boolean {
  const reach = ({ settings }: Epoch): string =>
    `${settings.policy === "brute-force"} ${settings.w} ${settings.neighbours}`;
  if (before.w === "nearest" && after.w !== "nearest") return false;
  return before.loss === after.loss && after.threshold <= before.lossBound && reach(before) === reach(after);
}
