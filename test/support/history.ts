import { range } from "d3-array";
import { seededRandom } from "../../lib/dock/random";
import { newSpace, submit, trained } from "./uploads";

/** Models whose ranges overlap, so that some are admitted, some rejected and some retired. */
export function overlapping(count, seed = 1) {
  const random = seededRandom(seed);
  return range(count).map((at) => {
    const from = 4 * Math.floor(3 * random());
    return { ...trained(from, from + 1 + 8 * random() ** 3, { seed: at }), date: 0 };
  });
}

/** Makes the space "plant" from these models, and waits for their decisions. */
export async function fill(admin, models, settings = { threshold: 0.6 }) {
  for (const [at, model] of models.entries())
    await submit(admin, at === 0 ? newSpace(settings) : "plant", model);
  await admin.dock.queue.idle();
}

export const decisionsOf = async ({ db }) =>
  (await db.decision.findMany({ orderBy: { id: "asc" } })).map(({ record }) => JSON.parse(record));
