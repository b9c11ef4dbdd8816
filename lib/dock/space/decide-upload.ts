import { POLICIES } from "../filter/policies";
import type { Policy, Retirement, Verdict } from "../filter/policy";
import { Review } from "../filter/review";
import { isProtected, succession, tasksAnsweredBy } from "../filter/succession";
import { Refusal } from "../refusal";
import { specTable } from "../spec/points";
import { MAX_ANCHORS } from "../tree/spec-index";
import type { TrialReport } from "../trial/report";
import type { Change, LoadModel, Outcome, Standing, Upload } from "./change";
import { firstEpoch } from "./fit-epoch";
import { changeOf, decisionsOf, lossRecords, standingOf } from "./outcome";
import { packOutputs } from "./packing";
import type { Space } from "./space";
import { makeTask, type Task } from "./task";

export async function decideUpload(
  space: Space,
  upload: Upload,
  report: TrialReport | null,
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
  const { change, decisions } = await judge(space, upload, task, report, loadModel, policy);
  const { id: learnware, account, date } = upload;
  const trials = report ? [{ event: change.number, account, date, learnware, spec: null, report }] : [];
  const whole = { ...change, uploads: [upload], trials };
  return { change: whole, decisions: decisionsOf(space, whole, decisions) };
}

/** The outcome of an upload that cannot be decided. It takes a number and leaves the space as it was. */
export function failUpload(space: Space, upload: Upload, message: string): Outcome {
  const change = changeOf(space, {
    uploads: [upload],
    standings: [standingOf(space, upload.id, { state: "failed" })],
  });
  const reason = { kind: "invalid", message } as const;
  return {
    change,
    decisions: decisionsOf(space, change, [{ learnware: upload.id, outcome: "failed", reason }]),
  };
}

export async function ownTask(space: Space, { id, spec }: Upload, loadModel: LoadModel): Promise<Task> {
  const predictor = await loadModel(id);
  const { classes } = predictor.signature;
  const kind = classes ? "classification" : "regression";
  if (kind !== space.layout.task)
    throw new Refusal(`This is a ${kind} model, but the space is for ${space.layout.task}.`);
  return makeTask(id, spec, { classes, values: await predictor.predict(specTable(spec)) });
}

/** Puts a learnware that is not active before a policy: a new upload, or one that comes back. */
export async function judge(
  space: Space,
  upload: Upload,
  task: Task,
  report: TrialReport | null,
  loadModel: LoadModel,
  policy: Policy = POLICIES[space.settings.policy],
): Promise<Outcome> {
  const epoch = space.tasks.size === 0 ? firstEpoch(space, task) : null;
  const review = new Review(
    space,
    epoch ? space.footingFor(epoch) : space.footing!,
    upload,
    task,
    report,
    loadModel,
  );
  const verdict = await policy(review);
  const retired = verdict.outcome === "admitted" ? await replaceable(review, verdict.retired) : [];
  const standings = [
    standingAfter(review, verdict),
    ...retired.flatMap(({ learnware }) => succession(space, learnware, () => upload.id)),
  ];
  const change = changeOf(space, {
    standings,
    ...(verdict.outcome === "admitted" && { epoch, ...(await admission(review)) }),
  });
  const walk = review.footing.epoch.w === "nearest" ? null : review.walk;
  const decisions = decisionsOf(space, { ...change, epoch }, [
    {
      learnware: upload.id,
      outcome: verdict.outcome,
      reason: verdict.reason,
      retired: retired.map(({ learnware }) => learnware),
      walk: walk && { tasks: space.tasks.size, visited: walk.losses.size, pruned: walk.pruned },
    },
    ...retired.map((retirement) => ({ ...retirement, outcome: "retired" as const })),
  ]);
  return { change, decisions };
}

function standingAfter({ space, upload: { id } }: Review, verdict: Verdict): Standing {
  if (verdict.outcome === "admitted") {
    return standingOf(space, id, {
      state: "active",
      successor: null,
      probation: verdict.probation ?? false,
      removed: false,
    });
  }
  const successor = verdict.outcome === "rejected" ? verdict.successor : null;
  return standingOf(space, id, { state: space.tasks.has(id) ? "retired" : verdict.outcome, successor });
}

/** Whatever the policy, no task loses its model: ξ may have been larger when a model took a task over. */
async function replaceable(review: Review, proposed: Retirement[]): Promise<Retirement[]> {
  const { space, task, footing } = review;
  const allowed: Retirement[] = [];
  for (const retirement of proposed) {
    if (!space.active.has(retirement.learnware) || isProtected(space, retirement.learnware)) continue;
    const losses = await review.losses(task.id, tasksAnsweredBy(space, retirement.learnware));
    if (losses.every((loss) => loss <= footing.epoch.greatestThreshold)) allowed.push(retirement);
  }
  return allowed;
}

/** Algorithm 3, lines 14 and 15. Whatever the policy, the index is kept up, since search relies on it too. */
async function admission(review: Review): Promise<Pick<Change, "tasks" | "nodes" | "losses">> {
  const { space, task, footing } = review;
  const returning = space.tasks.has(task.id);
  const becomesAnchor = !returning && !footing.epoch.specIndex && space.tasks.size < MAX_ANCHORS;
  const anchors = space.anchors(footing.epoch);
  if (!review.walk) await review.findTaskSet("tree");
  // A restart reads a returning model's old losses too, so it is measured wherever those might be.
  await review.losses(task.id, returning ? [...space.tasks.keys()] : anchors);
  await review.tryOnNewTask(becomesAnchor ? [...space.active] : review.neighbouringModels());
  return {
    tasks: returning ? [] : [{ id: task.id, packed: packOutputs(task.outputs) }],
    nodes: returning ? [] : footing.geometry.insertion(footing.tree, space.tasks, task),
    losses: lossRecords(
      footing.epoch,
      becomesAnchor ? [...anchors, task.id] : anchors,
      review.measurements,
      task.id,
    ),
  };
}
