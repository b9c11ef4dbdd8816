/**
 * Figures as printed in Liu, Tan and Zhou's "Dynamic Learnware Filtering for Efficient Learnware Identification and
 * System Slimming" (KDD 2025) and on their poster for "Towards Making Learnware Specification and Market Evolvable"
 * (AAAI 2024), for the data sets that we have too. Keys are scenarios.
 */

type Slimming = { bestLoss: number; size: number };

/** The means. */
export const TABLE_1 = new Map<string, Partial<Record<string, Slimming>>>([
  [
    "diabetes",
    { "similar-spec": { bestLoss: 100.03, size: 95.6 }, coverage: { bestLoss: 100.79, size: 55.99 } },
  ],
  [
    "har70",
    { "similar-spec": { bestLoss: 103.19, size: 73.05 }, coverage: { bestLoss: 100.64, size: 47.27 } },
  ],
  [
    "covertype",
    { "similar-spec": { bestLoss: 100.04, size: 99.37 }, coverage: { bestLoss: 100.3, size: 72.09 } },
  ],
  [
    "air-quality",
    { "similar-spec": { bestLoss: 100.33, size: 85.63 }, coverage: { bestLoss: 100.35, size: 68.99 } },
  ],
]);

type ByMethod = Record<"rkme-task" | "rkme-instance", number[]>;

/** At 200, 1,000 and 2,000 uploads. */
export const TABLE_2 = new Map<string, ByMethod>([
  ["diabetes", { "rkme-task": [99.98, 101.67, 101.09], "rkme-instance": [100.48, 102.65, 101.04] }],
  ["har70", { "rkme-task": [101.05, 104.79, 103.9], "rkme-instance": [100.02, 100.41, 104.32] }],
  ["covertype", { "rkme-task": [86.01, 93.4, 96.11], "rkme-instance": [89.85, 95.51, 94.5] }],
  ["air-quality", { "rkme-task": [97.76, 100.34, 100.52], "rkme-instance": [96.77, 98.57, 100.31] }],
]);

/** CheckRKME, then the paper's method. */
export const TABLE_5 = new Map<string, ByMethod>([
  ["diabetes", { "rkme-task": [93.67, 61.61], "rkme-instance": [92.45, 69.71] }],
  ["har70", { "rkme-task": [62.04, 44.1], "rkme-instance": [74.66, 63.74] }],
  ["covertype", { "rkme-task": [98.66, 79.9], "rkme-instance": [80.71, 72.9] }],
  ["air-quality", { "rkme-task": [76.82, 74.66], "rkme-instance": [78.01, 75.43] }],
]);

/** By ξ. */
export const TABLE_6 = new Map([
  [
    "har70",
    new Map([
      [0.02, { bestLoss: 100.26, size: 55.23 }],
      [0.03, { bestLoss: 100.64, size: 47.27 }],
      [0.04, { bestLoss: 101.1, size: 41.07 }],
      [0.05, { bestLoss: 101.15, size: 36.52 }],
      [0.06, { bestLoss: 101.62, size: 33.7 }],
    ]),
  ],
]);

export const POSTER_METHODS = ["random", "a-distance", "rkme-task", "elsi-hash", "elsi-traverse"] as const;

/** Error rates in percent, by "Ratio", in the order of POSTER_METHODS. */
export const POSTER = new Map<string, Record<number, number[]>>([
  [
    "bank",
    {
      40: [15.53, 15.98, 15.0, 12.41, 12.38],
      60: [15.2, 15.25, 14.32, 11.75, 11.74],
      80: [15.06, 14.93, 14.26, 12.19, 12.17],
      100: [14.83, 14.64, 14.13, 12.11, 12.31],
    },
  ],
  [
    "mushroom",
    {
      40: [44.09, 30.64, 30.47, 22.27, 22.22],
      60: [43.94, 26.1, 24.93, 20.38, 21.2],
      80: [43.67, 21.18, 19.76, 15.74, 15.67],
      100: [43.66, 16.9, 16.29, 6.23, 6.29],
    },
  ],
]);
