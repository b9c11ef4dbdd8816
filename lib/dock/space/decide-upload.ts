import type { Decision } from "../filter/decision";
import { POLICIES } from "../filter/policies";
import type { Policy, Verdict } from "../filter/policy";
import { Review } from "../filter/review";
import { Refusal } from "../refusal";
import { specTable } from "../spec/points";
import type { Change, LoadModel, Outcome, Upload } from "./change";
import { firstEpoch } from "./fit-epoch";
import { emptyChange, lossRecords, rulesOf } from "./outcome";
import { packOutputs } from "./packing";
import type { Space } from "./space";
import { makeTask, type Task } from "./task";

export async function decideUpload(
  space: Space,
  upload: Upload,
  loadModel: LoadModel,
  policy?: Policy,
): Promise<Outcome> {
  let task: Task;
  try {
    task = await ownTask(space, upload, loadModel);
  } catch (error) {
    if (error instanceof Refusal) return failUpload(space, upload, error.message);
    throw error;
  }
  const epoch = space.tasks.size === 0 ? firstEpoch(space, task) : null;
  const review = new Review(space, epoch ? space.footingFor(epoch) : space.footing!, upload, task, loadModel);
  const verdict = await (policy ?? POLICIES[space.settings.policy])(review);
  const admitted = verdict.outcome === "admitted";
  const change: Change = {
    ...emptyChange(space),
    epoch,
    uploads: [upload],
    states: [
      { learnware: upload.id, state: verdict.outcome === "admitted" ? "active" : verdict.outcome },
      ...verdict.retired.map(({ learnware }) => ({ learnware, state: "retired" as const })),
    ],
    ...(admitted ? await admission(review) : {}),
  };
  return { change, decisions: decisionsOf(review, verdict) };
}

/** The outcome of an upload that cannot be decided. It takes a number and leaves the space as it was. */
export function failUpload(space: Space, upload: Upload, message: string): Outcome {
  const change: Change = {
    ...emptyChange(space),
    uploads: [upload],
    states: [{ learnware: upload.id, state: "failed" }],
  };
  const decision: Decision = {
    learnware: upload.id,
    outcome: "failed",
    reason: { kind: "invalid", message },
    event: change.number,
    rules: space.epoch && rulesOf(space.epoch),
    retired: [],
    walk: null,
    size: { uploads: space.uploads.size, active: space.active.size },
  };
  return { change, decisions: [decision] };
}

async function ownTask(space: Space, { id, spec }: Upload, loadModel: LoadModel): Promise<Task> {
  const predictor = await loadModel(id);
  const { classes } = predictor.signature;
  const kind = classes ? "classification" : "regression";
  if (kind !== space.layout.task)
    throw new Refusal(`This is a ${kind} model, but the space is for ${space.layout.task}.`);
  return makeTask(id, spec, { classes, values: await predictor.predict(specTable(spec)) });
}

/** Algorithm 3, lines 14 and 15. Whatever the policy, the index is kept up, since search relies on it too. */
async function admission(review: Review): Promise<Pick<Change, "tasks" | "nodes" | "losses">> {
  const { task, footing } = review;
  if (!review.walk) await review.findTaskSet("tree");
  await review.tryOnNewTask(review.neighbouringModels());
  return {
    tasks: [{ id: task.id, packed: packOutputs(task.outputs) }],
    nodes: footing.tree.insertion(task.id, review.ruler),
    losses: lossRecords(footing.epoch, review.measurements, task.id),
  };
}

function decisionsOf(
  { space, footing, upload, walk }: Review,
  { outcome, reason, retired }: Verdict,
): Decision[] {
  const shared = {
    event: space.number + 1,
    rules: rulesOf(footing.epoch),
    size: {
      uploads: space.uploads.size + 1,
      active: space.active.size + Number(outcome === "admitted") - retired.length,
    },
  };
  return [
    {
      ...shared,
      learnware: upload.id,
      outcome,
      reason,
      retired: retired.map(({ learnware }) => learnware),
      walk: walk && { tasks: space.tasks.size, visited: walk.losses.size, pruned: walk.pruned },
    },
    ...retired.map((retirement): Decision => ({
      ...shared,
      ...retirement,
      outcome: "retired",
      retired: [],
      walk: null,
    })),
  ];
}
