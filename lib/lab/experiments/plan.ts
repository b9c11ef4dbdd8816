import { z } from "zod";
import type { TaskKind } from "../../dock/space/layout";
import { type LabOptions, labOptionsSchema } from "../options";
import { POSTER_PERCENTS, SEARCH_PERCENTS } from "./percents";
import type { Method, SeriesName } from "./results";

/** What the paper sets by hand for each data set. ξ and w are automatic when they are left out. */
export const tuningSchema = labOptionsSchema
  .pick({ threshold: true, w: true, neighbours: true, similar: true })
  .extend({ sweep: z.array(z.coerce.number<string | number>().nonnegative()).max(20).optional() })
  .strict();
export type Tuning = z.infer<typeof tuningSchema>;

/** One stream, and what to measure along it. */
export interface Plan {
  options: Partial<LabOptions>;
  /** Its decisions are timed, so it shares no model with another stream. */
  timed?: boolean;
  /** The methods that users search with, and at which checkpoints. */
  searches?: { methods: Method[]; percents: number[]; timeOnly?: boolean }[];
}

/** Table 6's values of ξ, as multiples of the one in Table 1. */
const SWEEPS: Record<TaskKind, number[]> = {
  classification: [2 / 3, 4 / 3, 5 / 3, 2],
  regression: [0.8, 0.9, 1.1, 1.2],
};

const RKME: Method[] = ["rkme-task", "rkme-instance"];

/** `usedThreshold` is the ξ with which `coverage` ended, if it has run. */
export function plansFor(
  series: SeriesName,
  { sweep, ...tuning }: Tuning,
  task: TaskKind,
  usedThreshold?: number,
): Plan[] {
  const paper = { ...tuning, preset: "paper" } as const;
  switch (series) {
    case "coverage":
      return [{ options: paper, timed: true, searches: [{ methods: RKME, percents: SEARCH_PERCENTS }] }];
    case "brute-force":
      return [{ options: { ...paper, policy: series }, timed: true }];
    case "none": {
      const methods: Method[] = ["random", "rkme-task", "elsi-hash", "elsi-traverse"];
      const searches = [
        { methods: RKME, percents: SEARCH_PERCENTS },
        { methods, percents: POSTER_PERCENTS },
      ];
      return [{ options: { ...paper, policy: series }, searches }];
    }
    case "similar-spec": {
      // Neither this rule nor these searches read the index of losses, so it is kept at its cheapest.
      const options = { ...paper, policy: series, w: 0, neighbours: 1 };
      return [{ options, searches: [{ methods: RKME, percents: [100], timeOnly: true }] }];
    }
    case "sweep": {
      const centre = tuning.threshold ?? usedThreshold;
      const around = centre ? SWEEPS[task].map((factor) => Number((factor * centre).toPrecision(3))) : [];
      const others = [...new Set(sweep ?? around)].filter((threshold) => threshold !== usedThreshold);
      return others.map((threshold) => ({ options: { ...paper, threshold } }));
    }
    case "default": {
      const percents = [...SEARCH_PERCENTS, ...POSTER_PERCENTS];
      return [{ options: {}, timed: true, searches: [{ methods: ["auto"], percents }] }];
    }
  }
}
