import { least } from "d3-array";
import { distanceAtLeast } from "../space/atlas";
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
  const { space, footing, upload } = review;
  const limit = nearCopyLimit(review);
  const closest = (entries: [number, number][], most: number): number[] =>
    entries
      .filter(([id, value]) => value <= most && id !== upload.id && space.standIn(id) !== null)
      .sort(([a, first], [b, second]) => first - second || a - b)
      .slice(0, SUSPECTS)
      .map(([id]) => id);
  const sketch = footing.geometry.sketch(upload.spec);
  const rejected = [...space.uploads.values()]
    .filter(({ id }) => space.standings.get(id)!.state === "rejected")
    .map(({ id, spec }): [number, number] => [id, distanceAtLeast(sketch, footing.geometry.sketch(spec))]);
  return [...closest([...review.walk!.losses], limit), ...closest(rejected, SAME_SPEC)];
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
