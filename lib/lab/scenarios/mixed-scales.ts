import { range } from "d3-array";
import type { Corpus } from "../corpus";
import { diceFor, makeCorpus, type PlannedUpload } from "./make";

const STORES = 16;
const COPIED_SHARE = 0.2;

/** The largest store sells 100 times what the smallest does, and each has its own pattern. A fifth of the uploads are near-copies. */
export function mixedScales(seed: number): Corpus {
  const dice = diceFor(seed);
  const patterns = range(STORES).map(() => range(3).map(() => 0.3 * dice.normal()));
  const places = range(STORES).map(() => range(2).map(dice.normal));
  const uploads: PlannedUpload[] = [];
  while (uploads.length < 200) {
    const [copies, store] = [dice.below(uploads.length), dice.below(STORES)];
    if (uploads.length > 0 && dice.uniform() < COPIED_SHARE)
      uploads.push({ ...uploads[copies], copies: uploads[copies].copies ?? copies });
    else uploads.push({ parts: range(store, Math.min(STORES, store + 1 + dice.below(3))) });
  }
  return makeCorpus({
    scenario: "mixed-scales",
    task: "regression",
    features: ["catchment", "income", "rivals", "price", "promotion", "weekday", "warmth"],
    partCount: STORES,
    rows: { train: 1200, holdout: 300, test: 1000 },
    row(store) {
      const [price, promotion, weekday, warmth] = [
        dice.normal(),
        dice.below(2),
        dice.below(7),
        dice.normal(),
      ];
      const [a, b, c] = patterns[store];
      const pattern = a * price + b * (2 * promotion - 1) + c * warmth + 0.2 * Math.sin(weekday);
      const sales = 100 ** (store / (STORES - 1)) * Math.exp(pattern + 0.1 * dice.normal());
      const place = [store / 4, ...places[store]].map((centre) => centre + 0.2 * dice.normal());
      return [...place, price, promotion, weekday, warmth, sales];
    },
    uploads,
    users: range(STORES).map((store) => [store]),
  });
}
