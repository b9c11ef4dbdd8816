import { least } from "d3-array";
import { distanceAtLeast } from "../space/atlas";
import type { Space } from "../space/space";
import { isUseless, type Trial } from "../trial/report";
import { compare } from "./comparison";
import type { Comparison } from "./decision";
import type { Review } from "./review";

/** Outputs within this share of ξ of each other are those of one model, saved or trained twice. */
const SHARE_OF_THRESHOLD = 0.3;
const SUSPECTS = 3;
/** Specs that are at most this far apart sketch the same table. */
const SAME_SPEC = 0.01;

export const nearCopyLimit = (review: Review): number => SHARE_OF_THRESHOLD * review.threshold;

/** Models that reproduce their own task's outputs in the newcomer's, and rejected ones with its very spec. */
function suspects(review: Review): number[] {
  const { space, upload } = review;
  const limit = nearCopyLimit(review);
  const isOther = (id: number): boolean => id !== upload.id && space.standIn(id) !== null;
  const reproduced = [...review.walk!.losses]
    .filter(([id, loss]) => loss <= limit && isOther(id))
    .sort(([a, first], [b, second]) => first - second || a - b)
    .slice(0, SUSPECTS)
    .map(([id]) => id);
  return [...reproduced, ...withSameSpec(review, ({ id }) => isOther(id))];
}

export function hasSameSpec({ footing: { geometry }, upload }: Review, other: number): boolean {
  return distanceAtLeast(geometry.sketch(upload.spec), geometry.sketch(geometry.specOf(other))) <= SAME_SPEC;
}

function withSameSpec(review: Review, wanted: Parameters<Space["uploadsNear"]>[2]): number[] {
  return review.space
    .uploadsNear(review.upload.spec, SUSPECTS, wanted)
    .filter((id) => hasSameSpec(review, id));
}

/** The trial that showed the same model to be useless, so that sending it again without one does not get it in. */
export async function findFailedTrial(review: Review): Promise<Trial | undefined> {
  const { space, upload, meter } = review;
  const failed = new Map(
    space.trials.flatMap((trial) =>
      trial.learnware !== upload.id && isUseless(trial.report) ? [[trial.learnware, trial]] : [],
    ),
  );
  if (failed.size === 0) return;
  for (const model of withSameSpec(review, ({ id }, state) => state === "held" && failed.has(id))) {
    if ((await meter.losses(model, [upload.id]))[0] <= nearCopyLimit(review)) return failed.get(model);
  }
}

/**
 * An earlier model, active or not, that the newcomer all but equals wherever it does well.
 * Criteria 4.2 miss these: the least jitter moves some loss across ξ, and retired models are not compared.
 */
export async function findOriginal(review: Review): Promise<Comparison | null> {
  const { id } = review.task;
  const limit = nearCopyLimit(review);
  const found: Comparison[] = [];
  for (const { model, loss } of await review.tryOnNewTask(suspects(review))) {
    if (loss > limit) break;
    const comparison = await compare(review, id, model, [id, ...review.taskSet]);
    if (comparison.agrees.worst && comparison.agrees.worst.value <= limit) found.push(comparison);
  }
  return least(found, ({ other }) => Number(!review.space.active.has(other))) ?? null;
}
