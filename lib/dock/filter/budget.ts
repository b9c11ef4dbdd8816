import { sum } from "d3-array";
import TinyQueue from "tinyqueue";
import type { LossTable } from "./loss-table";

/**
 * Up to `budget` of the models, `staying` among them, chosen greedily to lower the tasks' least losses most.
 * A model's gain only falls as others are chosen, so a stale gain is a bound (Minoux's lazy greedy).
 */
export function fitBudget(
  table: LossTable,
  models: Set<number>,
  staying: number[],
  budget: number,
): Set<number> {
  if (models.size <= budget) return models;
  const kept = new Set(staying);
  let best = table.best(kept);
  const offers = new TinyQueue(
    [...models]
      .filter((model) => !kept.has(model))
      .map((model) => ({ model, gain: Number.MAX_VALUE, at: -1 })),
    (a, b) => b.gain - a.gain || b.model - a.model,
  );
  while (kept.size < budget) {
    const { model, at } = offers.pop()!;
    const losses = table.of(model);
    if (at < kept.size) {
      offers.push({
        model,
        gain: sum(best, (loss, task) => Math.max(0, loss - losses[task])),
        at: kept.size,
      });
    } else {
      kept.add(model);
      best = best.map((loss, task) => Math.min(loss, losses[task]));
    }
  }
  return kept;
}
