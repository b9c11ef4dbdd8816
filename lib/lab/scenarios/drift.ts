import { range } from "d3-array";
import { WEEK } from "../../dock/time";
import type { Corpus } from "../corpus";
import { diceFor, makeCorpus } from "./make";

const [STORES, WEEKS, WINDOW] = [8, 30, 2];

/**
 * Each store's demand changes a little every week, and sharply once. Its team retrains weekly on the last
 * two weeks, but a quarter of the teams stop half way. Users come with the week after the last.
 */
export function drift(seed: number): Corpus {
  const dice = diceFor(seed);
  const part = (store: number, week: number): number => week * STORES + store;
  // Stores come in pairs that behave alike, so a store whose team stopped has a current model in its twin's.
  const effects = range(STORES / 2).map(() => {
    const shock = 5 + dice.below(WEEKS - 8);
    let effect = range(3).map(dice.normal);
    return range(WEEKS + 1).map(
      (week) => (effect = effect.map((value) => (week === shock ? -value : value) + 0.12 * dice.normal())),
    );
  });
  const stopped = (store: number, week: number): boolean => store % 4 === 3 && week > WEEKS / 2;
  return makeCorpus({
    scenario: "drift",
    task: "regression",
    features: ["week", "region", "footfall", "price", "promotion", "warmth"],
    time: ["week"],
    partCount: STORES * (WEEKS + 1),
    rows: { train: 500, holdout: 150, test: 500 },
    row(at) {
      const [store, week] = [at % STORES, Math.floor(at / STORES)];
      const region = Math.floor(store / 2);
      const drivers = range(3).map(dice.normal);
      const demand = drivers.reduce((sum, value, driver) => sum + value * effects[region][week][driver], 10);
      const footfall = (store % 2) + dice.normal();
      return [week, region + 0.1 * dice.normal(), footfall, ...drivers, demand + 0.5 * dice.normal()];
    },
    uploads: range(WINDOW - 1, WEEKS).flatMap((week) =>
      range(STORES)
        .filter((store) => !stopped(store, week))
        .map((store) => ({
          parts: range(week - WINDOW + 1, week + 1).map((own) => part(store, own)),
          name: `store-${store}`,
          account: store,
          date: Date.UTC(2026, 0, 5) + week * WEEK,
        })),
    ),
    users: range(STORES).map((store) => [part(store, WEEKS)]),
  });
}
