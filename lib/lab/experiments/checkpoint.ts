import { mean, median, range, shuffler, sum } from "d3-array";
import { seededRandom } from "../../dock/random";
import { Refusal } from "../../dock/refusal";
import type { Audience } from "./audience";
import { SEARCH_PERCENTS } from "./percents";
import type { Plan } from "./plan";
import type { Checkpoint, Method } from "./results";
import type { Stream } from "./streams";

const SUBSET_DRAWS = 20;

interface Moment {
  percent: number;
  /** The uploads at the checkpoint before. */
  since: number;
  seed: number;
}

export async function takeCheckpoint(
  stream: Stream,
  plan: Plan,
  audience: Audience,
  { percent, since, seed }: Moment,
): Promise<Checkpoint> {
  const { dock, scoreboard, admission } = stream;
  const { laps } = admission;
  const [uploaded, active] = [[...dock.space.uploads.keys()], dock.space.active];
  if (active.size === 0) throw new Refusal(`None of the first ${laps.length} uploads was admitted.`);
  const shuffle = shuffler(seededRandom(seed));
  const subsets = range(SUBSET_DRAWS).map(() => shuffle([...uploaded]).slice(0, active.size));
  const bestOf = (models: Iterable<number>): number => mean(scoreboard.best(models))!;
  const searched = await searchFigures(stream, plan, audience, percent);
  const slimmed = searched.losses && SEARCH_PERCENTS.includes(percent) && plan.options.policy !== "none";
  return {
    percent,
    uploads: laps.length,
    kept: active.size,
    oracleLoss: bestOf(uploaded),
    bestKeptLoss: bestOf(active),
    randomSubsetBestLoss: mean(subsets, bestOf)!,
    ...(slimmed && { randomSubsetNearestLoss: mean(subsets, audience.byNearestSpec(stream)) }),
    ...(plan.timed && {
      admission: { totalMs: sum(laps), medianMs: median(laps.slice(Math.min(since, laps.length - 1)))! },
    }),
    ...searched,
  };
}

type SearchFigures = Pick<Checkpoint, "losses" | "searchMs" | "hashAgreement">;

async function searchFigures(
  stream: Stream,
  plan: Plan,
  audience: Audience,
  percent: number,
): Promise<SearchFigures> {
  const due = plan.searches?.filter(({ percents }) => percents.includes(percent)) ?? [];
  const figures: SearchFigures = {};
  const picks = new Map<Method, number[]>();
  for (const method of new Set(due.flatMap(({ methods }) => methods))) {
    if (method === "random") {
      (figures.losses ??= {}).random = audience.byChance(stream)([...stream.dock.space.active]);
      continue;
    }
    const { results, ms } = await audience.search(stream, method);
    (figures.searchMs ??= {})[method] = ms;
    if (due.every(({ timeOnly }) => timeOnly)) continue;
    (figures.losses ??= {})[method] = await audience.lossOf(stream, results);
    picks.set(
      method,
      results.map(({ matches }) => matches[0].learnware),
    );
  }
  const [hashed, exact] = [picks.get("elsi-hash"), picks.get("elsi-traverse")];
  if (hashed && exact) figures.hashAgreement = mean(hashed, (pick, user) => Number(pick === exact[user]));
  return figures;
}
