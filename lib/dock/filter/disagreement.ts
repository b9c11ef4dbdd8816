import { findMisfit } from "../search/misfit";
import { unseenShare } from "../search/overlap";
import type { Upload } from "../space/change";
import { Geometry } from "../space/geometry";
import { fitKernel } from "../spec/fit";
import type { Reason } from "./decision";
import { constantLoss } from "./loss";
import { nearCopyLimit } from "./near-copy";
import type { Review } from "./review";

/** A gap this close to a constant's can come about by chance. */
const CHANCE = 0.85;
/** Among many tasks some fit by chance, so that takes a clearer lead. */
const KNOWS_TASK = 0.6;
const NEAREST_TASKS = 8;
/** With more than this share of its spec away from the nearest tasks, an upload brings new data. */
const NEW_DATA = 0.25;
const NEAREST_REJECTED = 3;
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

/** Set when the newcomer, on data that the space knows, tells no more of any neighbour's outputs than a constant does. */
export async function findDisagreement(review: Review): Promise<Disagreement | null> {
  const { space, footing, upload, meter } = review;
  if (space.tasks.size === 0 || review.taskSet.length > 0) return null;
  const nearest = space.tasksNear(upload.spec, NEAREST_TASKS);
  const knows = (loss: number, at: number): boolean =>
    loss <= KNOWS_TASK * constantLoss(footing.epoch.loss, space.tasks.get(nearest[at])!);
  if ((await meter.losses(upload.id, nearest)).some(knows)) return null;

  const agrees = async (model: number, loss: number): Promise<boolean> =>
    loss < Infinity && loss <= Math.max(review.threshold, CHANCE * (await meter.constantGap(model)));
  // A rejected upload's data are known too: its cover agreed with it there.
  const known = [
    ...nearest,
    ...space.uploadsNear(upload.spec, NEAREST_REJECTED, (_, state) => state === "rejected"),
  ];
  const models = new Set([
    ...review.neighbouringModels(),
    ...known.flatMap((task) => space.standIn(task) ?? []),
  ]);
  const neighbours: Disagreement["neighbours"] = [];
  for (const { model, loss } of await review.tryOnNewTask([...models])) {
    if (await agrees(model, loss)) return null;
    if (loss < Infinity)
      neighbours.push({ learnware: model, gap: loss, constantGap: await meter.constantGap(model) });
  }
  if (neighbours.length === 0 || bringsNewData(review, known)) return null;
  // Two accounts' models that agree are not both useless.
  const isWitness = ({ account }: Upload, state: string): boolean =>
    state === "held" && account !== upload.account;
  for (const model of space.uploadsNear(upload.spec, WITNESSES, isWitness)) {
    const [loss] = await meter.losses(model, [upload.id]);
    // A copy is no second opinion.
    if (loss <= nearCopyLimit(review)) break;
    if (loss < KNOWS_TASK * constantLoss(footing.epoch.loss, review.task)) return null;
  }
  return { kind: "disagrees", neighbours: neighbours.slice(0, SHOWN) };
}
