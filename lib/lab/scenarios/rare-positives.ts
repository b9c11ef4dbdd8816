import { range } from "d3-array";
import type { Corpus } from "../corpus";
import { diceFor, makeCorpus } from "./make";

const [SITES, KINDS, SIGNS] = [12, 4, 6];

/** 3% positives, so that nearly every answer is "no". Each kind of site has its own two signs of risk. */
export function rarePositives(seed: number): Corpus {
  const dice = diceFor(seed);
  const centres = range(SITES).map((site) => [(site % KINDS) + 0.3 * dice.normal(), dice.normal()]);
  const someSites = (): number[] => {
    const first = dice.below(SITES);
    return [...new Set([first, ...range(dice.below(3)).map(() => (first + KINDS * dice.below(3)) % SITES)])];
  };
  return makeCorpus({
    scenario: "rare-positives",
    task: "classification",
    score: "brier",
    features: ["setting", "intake", ...range(SIGNS).map((at) => `sign${at + 1}`)],
    partCount: SITES,
    rows: { train: 3000, holdout: 1500, test: 6000 },
    row(site) {
      const kind = site % KINDS;
      const signs = range(SIGNS).map(dice.normal);
      const risk = 1 / (1 + Math.exp(4.2 - signs[kind] - 0.7 * signs[kind + 2]));
      const place = centres[site].map((centre) => centre + 0.3 * dice.normal());
      return [...place, ...signs, Number(dice.uniform() < risk)];
    },
    uploads: range(200).map(() => ({ parts: someSites() })),
    users: range(SITES).map((site) => [site]),
  });
}
