import { group } from "d3-array";
import type { Decision } from "../filter/decision";
import type { Change, LossRecord, Standing } from "./change";
import { type Measurement, packLosses } from "./packing";
import type { Epoch } from "./settings";
import type { Space } from "./space";

/** The next event's change: the given parts, and nothing else. */
export function changeOf(space: Space, parts: Partial<Change> = {}): Change {
  const lists = { uploads: [], standings: [], tasks: [], nodes: [], losses: [], trials: [], erased: [] };
  return { number: space.number + 1, epoch: null, sweep: null, ...lists, ...parts };
}

/** A learnware's standing with some parts changed. */
export function standingOf(space: Space, learnware: number, parts: Partial<Standing>): Standing {
  const fresh = {
    state: "failed",
    successor: null,
    probation: false,
    pinned: false,
    aliased: false,
    removed: false,
  } as const;
  return { ...(space.standings.get(learnware) ?? { learnware, ...fresh }), ...parts };
}

export type Ruling = Pick<Decision, "learnware" | "outcome" | "reason"> &
  Partial<Pick<Decision, "retired" | "walk">>;

/** Completes rulings with the rules and the size of the space once `change` is applied. */
export function decisionsOf(space: Space, change: Change, rulings: Ruling[]): Decision[] {
  const epoch = change.epoch ?? space.epoch;
  const states = new Map(change.standings.map(({ learnware, state }) => [learnware, state]));
  const size = { uploads: space.uploads.size - change.erased.length, active: space.active.size };
  for (const { id } of change.uploads) size.uploads += Number(states.get(id) !== "failed");
  for (const [id, state] of states) size.active += Number(state === "active") - Number(space.active.has(id));
  const rules = epoch && {
    epoch: epoch.index,
    policy: epoch.settings.policy,
    neighbours: epoch.settings.neighbours,
    loss: epoch.loss,
    threshold: epoch.threshold,
    w: epoch.w,
  };
  return rulings.map((ruling) => ({ retired: [], walk: null, ...ruling, event: change.number, rules, size }));
}

/** Packs the losses worth storing, near ξ or on an anchor, per model. Those on a `newcomer`'s task go into its record. */
export function lossRecords(
  epoch: Epoch,
  anchors: readonly number[],
  measurements: Measurement[],
  newcomer?: number,
): LossRecord[] {
  const always = new Set(anchors);
  const kept = measurements.filter(({ task, loss }) => loss <= epoch.lossBound || always.has(task));
  return [...group(kept, ({ model, task }) => (task === newcomer ? task : model))].map(
    ([learnware, own]) => ({
      learnware,
      packed: packLosses(learnware, own),
    }),
  );
}
