import { least } from "d3-array";
import type { OverrideAction, Reason, Replacement } from "../filter/decision";
import { Meter } from "../filter/meter";
import type { Policy } from "../filter/policy";
import { isProtected, succession, tasksAnsweredBy } from "../filter/succession";
import { unlessRefused } from "../refusal";
import type { Choice, LoadModel, Outcome, SpaceEvent, Standing } from "./change";
import { decideEpoch } from "./decide-epoch";
import { judge, ownTask } from "./decide-upload";
import { Draft } from "./draft";
import { changeOf, decisionsOf, type Ruling, standingOf } from "./outcome";
import type { Space } from "./space";

type Override = Extract<SpaceEvent, { kind: "override" }>;

function reasonFor(
  action: OverrideAction,
  { account, note }: Choice,
  replacements: Replacement[] = [],
): Reason {
  return { kind: "override", action, account, note, replacements };
}

function outcomeOf(space: Space, standings: Standing[], ruling: Ruling, erased: number[] = []): Outcome {
  const change = changeOf(space, { standings, erased });
  return { change, decisions: decisionsOf(space, change, [ruling]) };
}

/** Why an override cannot be made as the space stands, or null when it can. */
export function overrideFault(space: Space, action: OverrideAction, learnware: number): string | null {
  if (!space.uploads.has(learnware)) return "It is still queued, has failed or was erased.";
  const { state, pinned, aliased, removed } = space.standings.get(learnware)!;
  if (action === "admit") return state === "active" ? "It is active already." : null;
  if (action === "pin")
    return state !== "active"
      ? "Only an active model can be pinned."
      : pinned
        ? "It is pinned already."
        : null;
  if (action === "unpin") return pinned ? null : "It is not pinned.";
  if (aliased) return "An alias points at it. Move or remove the alias first.";
  return removed && action !== "erase" ? "It was taken out already." : null;
}

/** A person's choice about one learnware. One that an earlier event has made impossible changes nothing. */
export async function decideOverride(
  space: Space,
  override: Override,
  loadModel: LoadModel,
): Promise<Outcome> {
  const { action, learnware } = override;
  if (overrideFault(space, action, learnware)) return { change: changeOf(space), decisions: [] };
  if (action === "pin" || action === "unpin") {
    const outcome = action === "pin" ? "pinned" : "unpinned";
    const standing = standingOf(space, learnware, { pinned: action === "pin" });
    return outcomeOf(space, [standing], { learnware, outcome, reason: reasonFor(action, override) });
  }
  const draft = new Draft(space);
  if (action === "admit") {
    // Pinned, or the next automatic decision could take it out again.
    if (await admit(draft, learnware, override, loadModel)) {
      const standings = [standingOf(draft.space, learnware, { pinned: true })];
      draft.add({ change: changeOf(draft.space, { standings }), decisions: [] });
    }
    return draft.outcome;
  }
  const dependants = [...space.uploads.keys()].filter(
    (id) => id !== learnware && space.standIn(id) === learnware,
  );
  draft.add(await takeOut(draft.space, override, loadModel));
  if (action === "erase") draft.add(await decideEpoch(draft.space, space.settings, loadModel));
  await bringBack(draft, dependants, learnware, loadModel);
  return draft.outcome;
}

/** Applies a what-if: new settings, with the admissions and retirements that it showed. */
export async function decideReshape(
  space: Space,
  event: Extract<SpaceEvent, { kind: "reshape" }>,
  loadModel: LoadModel,
): Promise<Outcome> {
  const draft = new Draft(space);
  draft.add(await decideEpoch(draft.space, event.settings, loadModel));
  for (const learnware of event.admit) {
    if (!overrideFault(draft.space, "admit", learnware) && !space.standings.get(learnware)!.removed) {
      await admit(draft, learnware, event, loadModel);
    }
  }
  const going = new Set(
    event.retire.filter((id) => draft.space.active.has(id) && !isProtected(draft.space, id)),
  );
  for (const learnware of going) {
    const replacements = await replacementsFor(draft.space, learnware, loadModel, going);
    const ruling = {
      learnware,
      outcome: "retired",
      reason: reasonFor("retire", event, replacements),
    } as const;
    draft.add(outcomeOf(draft.space, handOver(draft.space, learnware, replacements), ruling));
  }
  return draft.outcome;
}

/** Returns whether it could: the file may have been purged. */
async function admit(
  draft: Draft,
  learnware: number,
  choice: Choice,
  loadModel: LoadModel,
): Promise<boolean> {
  const policy: Policy = async () => ({
    outcome: "admitted",
    reason: reasonFor("admit", choice),
    retired: [],
  });
  const outcome = await review(draft.space, learnware, loadModel, policy);
  if (outcome) draft.add(outcome);
  return outcome !== null;
}

async function review(
  space: Space,
  learnware: number,
  loadModel: LoadModel,
  policy?: Policy,
): Promise<Outcome | null> {
  const upload = space.uploads.get(learnware)!;
  const task = await unlessRefused(() => ownTask(space, upload, loadModel));
  const report = space.trials.find((trial) => trial.learnware === learnware)?.report ?? null;
  return task && judge(space, upload, task, report, loadModel, policy);
}

/** For each task that a model answers for, the other active model with the least loss, if that is small enough. */
async function replacementsFor(
  space: Space,
  model: number,
  loadModel: LoadModel,
  going = new Set([model]),
): Promise<Replacement[]> {
  if (!space.active.has(model)) return [];
  const { epoch } = space.footing!;
  const tasks = tasksAnsweredBy(space, model);
  const meter = new Meter(space, loadModel, epoch.loss);
  const others: { by: number; losses: number[] }[] = [];
  for (const by of space.active)
    if (!going.has(by)) others.push({ by, losses: await meter.losses(by, tasks) });
  return tasks.map((task, at) => {
    const best = least(others, (a, b) => a.losses[at] - b.losses[at] || a.by - b.by);
    const found = best && best.losses[at] <= epoch.greatestThreshold;
    return { task, by: found ? best.by : null, loss: found ? best.losses[at] : null, scoreRatio: null };
  });
}

function handOver(space: Space, model: number, replacements: Replacement[]): Standing[] {
  const heirs = new Map(replacements.map(({ task, by }) => [task, by]));
  return succession(space, model, (task) => heirs.get(task)!);
}

async function takeOut(space: Space, override: Override, loadModel: LoadModel): Promise<Outcome> {
  const { action, learnware } = override;
  const replacements = await replacementsFor(space, learnware, loadModel);
  const [own, ...rest] = space.active.has(learnware)
    ? handOver(space, learnware, replacements)
    : [standingOf(space, learnware, { state: "retired" })];
  const standings = [{ ...own, pinned: false, removed: true }, ...rest];
  const erased = action === "erase" ? [learnware] : [];
  const outcome = action === "erase" ? "erased" : "retired";
  return outcomeOf(
    space,
    standings,
    { learnware, outcome, reason: reasonFor(action, override, replacements) },
    erased,
  );
}

/** Reviews again what only the model that went had covered, where the file is still kept. */
async function bringBack(
  draft: Draft,
  dependants: number[],
  gone: number,
  loadModel: LoadModel,
): Promise<void> {
  const { space } = draft;
  for (const learnware of dependants) {
    const hasTask = space.tasks.has(learnware);
    if (space.standings.get(learnware)!.removed || (hasTask && space.standIn(learnware) !== null)) continue;
    const outcome = await review(space, learnware, loadModel);
    if (!outcome) continue;
    draft.add({
      ...outcome,
      decisions: outcome.decisions.map((decision) => ({ ...decision, afterWithdrawalOf: gone })),
    });
  }
}
