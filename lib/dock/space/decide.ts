import type { Policy } from "../filter/policy";
import { decideSweep, sweepIsDue } from "../filter/sweep";
import type { LoadModel, Outcome, SpaceEvent } from "./change";
import { decideEpoch, epochIsDue } from "./decide-epoch";
import { decideOverride, decideReshape } from "./decide-override";
import { decideUpload } from "./decide-upload";
import { changeOf, standingOf } from "./outcome";
import type { Space } from "./space";

/**
 * Works out what the next event does to a space, without altering it: store the outcome, then apply its change.
 * `policy` stands in for the space's own, for trying a new rule in the lab.
 */
export async function decide(
  space: Space,
  event: SpaceEvent,
  loadModel: LoadModel,
  policy?: Policy,
): Promise<Outcome> {
  switch (event.kind) {
    case "upload":
      return decideUpload(space, event.upload, event.report ?? null, loadModel, policy);
    case "trial": {
      const { account, date, spec, report } = event;
      const trial = { event: space.number + 1, account, date, learnware: null, spec, report };
      return { change: changeOf(space, { trials: [trial] }), decisions: [] };
    }
    case "epoch":
      return decideEpoch(space, event.settings ?? space.settings, loadModel);
    case "sweep":
      return decideSweep(space, loadModel);
    case "override":
      return decideOverride(space, event, loadModel);
    case "alias": {
      const { learnware, aliased } = event;
      const standings = space.uploads.has(learnware) ? [standingOf(space, learnware, { aliased })] : [];
      return { change: changeOf(space, { standings }), decisions: [] };
    }
    case "reshape":
      return decideReshape(space, event, loadModel);
  }
}

/** The event that a space owes itself before it takes another. */
export function dueEvent(space: Space): SpaceEvent | null {
  if (epochIsDue(space)) return { kind: "epoch" };
  return sweepIsDue(space) ? { kind: "sweep" } : null;
}

/** For a space that is only in memory: decides and applies an event, and then those that fall due. */
export async function advance(
  space: Space,
  first: SpaceEvent,
  loadModel: LoadModel,
  policy?: Policy,
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (let event: SpaceEvent | null = first; event; event = dueEvent(space)) {
    const outcome = await decide(space, event, loadModel, policy);
    space.apply(outcome.change);
    outcomes.push(outcome);
  }
  return outcomes;
}
