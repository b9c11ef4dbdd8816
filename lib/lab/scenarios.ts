import type { Corpus } from "./corpus";
import { drift } from "./scenarios/drift";
import { mixedScales } from "./scenarios/mixed-scales";
import { rarePositives } from "./scenarios/rare-positives";

/** Corpora that need no files, each made from a seed. */
export const SCENARIOS = new Map<string, (seed: number) => Corpus>([
  ["rare-positives", rarePositives],
  ["mixed-scales", mixedScales],
  ["drift", drift],
]);
