import type { Policy } from "../filter/policy";
import type { LoadModel, Outcome, SpaceEvent } from "./change";
import { decideEpoch } from "./decide-epoch";
import { decideUpload } from "./decide-upload";
import type { Space } from "./space";

/**
 * Works out what the next event does to a space, without altering it: store the outcome, then apply its change.
 * `policy` stands in for the space's own, for trying a new rule in the lab.
 */
export function decide(
  space: Space,
  event: SpaceEvent,
  loadModel: LoadModel,
  policy?: Policy,
): Promise<Outcome> {
  switch (event.kind) {
    case "upload":
      return decideUpload(space, event.upload, loadModel, policy);
    case "epoch":
      return decideEpoch(space, event.settings ?? space.settings, loadModel);
  }
}

/** Epochs begin each time the valid uploads have doubled, so refitting costs a constant share of the work. */
export function epochIsDue({ epoch, uploads }: Space): boolean {
  return epoch !== null && uploads.size >= 2 * Math.max(epoch.uploads, 1);
}
