import { findMisfit } from "../search/misfit";
import { unseenShare } from "../search/overlap";
import type { Upload } from "../space/change";
import { Geometry } from "../space/geometry";
import { fitKernel } from "../spec/fit";
import type { Reason } from "./decision";
import { constantLoss } from "./loss";
import { hasSameSpec, nearCopyLimit } from "./near-copy";
import type { Review } from "./review";

/** A gap this close to a constant's can come about by chance. */
const CHANCE = 0.85;
/** Among many tasks some fit by chance, so that takes a clearer lead. */
const KNOWS_TASK = 0.6;
const NEAREST_TASKS = 8;
/** With more than this share of its spec away from the nearest tasks, an upload brings new data. */
const NEW_DATA = 0.25;
const NEAREST_OTHERS = 3;
const MANY_HELD = 5;
/** The share of its neighbours that a suspect has to agree with, unless it agrees with the model of the same spec. */
const SUSPECT_SHARE = 0.25;
const WITNESSES = 5;
const SHOWN = 10;

export type Disagreement = Extract<Reason, { kind: "disagrees" }>;

/** Judged in the spec's own units too: the next store along is close in the space's, and still another store. */
function bringsNewData({ space, footing, upload: { spec } }: Review, nearest: number[]): boolean {
  const { columns } = space.layout;
  const shared = footing.epoch.kernel;
  const own = fitKernel(columns, [{ spec, weight: 1 }], { scaling: "standard", gamma: null });
  const isConstant = (column: number): boolean =>
    spec.points.every((point) => point[column] === spec.points[0][column]);
  const scales = own.scales.map((scale, column) =>
    isConstant(column) ? shared.scales[column] / 100 : Math.min(scale, shared.scales[column]),
  );
  const close = new Geometry(columns, { kernel: { ...own, scales }, landmarks: [] }, footing.geometry.specOf);
  return (
    unseenShare(close, spec, nearest.map(close.specOf)) > NEW_DATA ||
    findMisfit(space, spec, nearest).length > 0
  );
}

/**
 * Among many neighbours, and on tasks where little varies, a random model agrees with something by chance.
 * That is let pass, but not on a spec that was sent before or from an account whose uploads are mostly held.
 */
function isSuspect(review: Review, known: number[]): boolean {
  const { space, upload } = review;
  const isOwn = ({ id }: { id: number }): boolean => space.uploads.get(id)!.account === upload.account;
  const held = [...space.taskless]
    .filter(isOwn)
    .filter(({ id }) => space.standings.get(id)!.state === "held").length;
  return (
    (held >= MANY_HELD && held > [...space.tasks.values()].filter(isOwn).length) ||
    known.some((id) => hasSameSpec(review, id))
  );
}

async function knowsSomeTask(
  { space, footing, upload, meter, taskSet }: Review,
  tasks: number[],
): Promise<boolean> {
  const knows = (loss: number, at: number): boolean =>
    loss <= KNOWS_TASK * constantLoss(footing.epoch.loss, space.tasks.get(tasks[at])!);
  return taskSet.length > 0 || (await meter.losses(upload.id, tasks)).some(knows);
}

/** Two accounts' models that agree are not both useless. */
async function hasWitness(review: Review): Promise<boolean> {
  const { space, footing, upload, meter } = review;
  const isWitness = ({ account }: Upload, state: string): boolean =>
    state === "held" && account !== upload.account;
  for (const model of space.uploadsNear(upload.spec, WITNESSES, isWitness)) {
    const [loss] = await meter.losses(model, [upload.id]);
    // A copy is no second opinion.
    if (loss <= nearCopyLimit(review)) return false;
    if (loss < KNOWS_TASK * constantLoss(footing.epoch.loss, review.task)) return true;
  }
  return false;
}

/** Set when the newcomer, on data that the space knows, tells no more of its neighbours' outputs than a constant does. */
export async function findDisagreement(review: Review): Promise<Disagreement | null> {
  const { space, upload, meter } = review;
  if (space.tasks.size === 0) return null;
  const nearest = space.tasksNear(upload.spec, NEAREST_TASKS);
  // The data of a rejected upload are known too, and so are any that a trial ran on.
  const vouched = new Set(space.trials.map(({ learnware }) => learnware));
  const wanted = ({ id }: Upload, state: string): boolean => state === "rejected" || vouched.has(id);
  const known = [...nearest, ...space.uploadsNear(upload.spec, NEAREST_OTHERS, wanted)].filter(
    (id) => id !== upload.id,
  );
  const suspect = isSuspect(review, known);
  if (!suspect && (await knowsSomeTask(review, nearest))) return null;

  const models = new Set([
    ...review.neighbouringModels(),
    ...known.flatMap((task) => space.standIn(task) ?? []),
  ]);
  const neighbours: Disagreement["neighbours"] = [];
  let agreeing = 0;
  for (const { model, loss } of await review.tryOnNewTask([...models])) {
    if (loss === Infinity) break;
    const constantGap = await meter.constantGap(model);
    if (loss > Math.max(suspect ? 0 : review.threshold, CHANCE * constantGap))
      neighbours.push({ learnware: model, gap: loss, constantGap });
    else if (!suspect || hasSameSpec(review, model) || ++agreeing > SUSPECT_SHARE * models.size) return null;
  }
  if (neighbours.length === 0 || bringsNewData(review, known) || (await hasWitness(review))) return null;
  return { kind: "disagrees", neighbours: neighbours.slice(0, SHOWN) };
}
