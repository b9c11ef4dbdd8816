import { group } from "d3-array";
import type { Decision } from "../filter/decision";
import type { Change, LossRecord } from "./change";
import { type Measurement, packLosses } from "./packing";
import type { Epoch } from "./settings";
import type { Space } from "./space";

/** The change of an event that alters nothing. */
export function emptyChange(space: Space): Change {
  return { number: space.number + 1, epoch: null, uploads: [], states: [], tasks: [], nodes: [], losses: [] };
}

export function rulesOf({ index, settings, loss, threshold, w }: Epoch): Decision["rules"] {
  return { epoch: index, policy: settings.policy, neighbours: settings.neighbours, loss, threshold, w };
}

/** Packs the losses worth storing per model; those on a `newcomer`'s task all go into its record. */
export function lossRecords(epoch: Epoch, measurements: Measurement[], newcomer?: number): LossRecord[] {
  const near = measurements.filter(({ loss }) => loss <= epoch.lossBound);
  return [...group(near, ({ model, task }) => (task === newcomer ? task : model))].map(
    ([learnware, own]) => ({
      learnware,
      packed: packLosses(learnware, own),
    }),
  );
}
