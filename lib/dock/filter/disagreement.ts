import { unseenShare } from "../search/overlap";
import type { Reason } from "./decision";
import type { Review } from "./review";

/** A gap this close to a constant's can come about by chance. */
const CHANCE = 0.85;
const NEAREST_TASKS = 8;
/** With more than this share of its spec away from the nearest tasks, an upload brings new data. */
const NEW_DATA = 0.25;
const SHOWN = 10;

export type Disagreement = Extract<Reason, { kind: "disagrees" }>;

/** Set when the newcomer, on data that the space knows, tells no more of any neighbour's outputs than a constant does. */
export async function findDisagreement(review: Review): Promise<Disagreement | null> {
  const { space, footing, ruler, upload, meter } = review;
  if (space.tasks.size === 0 || review.taskSet.length > 0) return null;
  const nearest = footing.tree.nearest(ruler, NEAREST_TASKS).map(({ task }) => task);
  const models = new Set([
    ...review.neighbouringModels(),
    ...nearest.flatMap((task) => space.standIn(task) ?? []),
  ]);
  const neighbours: Disagreement["neighbours"] = [];
  for (const { model, loss } of await review.tryOnNewTask([...models])) {
    if (loss === Infinity) break;
    const constantGap = await meter.constantGap(model);
    if (loss <= Math.max(review.threshold, CHANCE * constantGap)) return null;
    neighbours.push({ learnware: model, gap: loss, constantGap });
  }
  const known = nearest.map((task) => space.tasks.get(task)!.spec);
  if (neighbours.length === 0 || unseenShare(footing.geometry, upload.spec, known) > NEW_DATA) return null;
  return { kind: "disagrees", neighbours: neighbours.slice(0, SHOWN) };
}
