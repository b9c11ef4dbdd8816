import { z } from "zod";
import type { Spec } from "../spec/spec";

/** With fewer rows, or fewer outside the commonest class, models cannot be told apart and labels could be read back. */
export const MIN_TRIAL_ROWS = 50;
export const MIN_MINORITY_ROWS = 8;

export const MAX_PANEL = 40;

/** RMSE, or the Brier score (the squared error summed over the classes, so from 0 to 2). */
const score = z.number().min(0).max(1e150);

/** All that a trial sends: one rounded number for each model. */
export const trialReportSchema = z.object({
  /** Rounded down to one digit. */
  rows: z.number().int().min(MIN_TRIAL_ROWS).max(1e9),
  /** The score of the best constant answer. */
  constant: score.positive(),
  /** The score of the model that is uploaded with the report, if one is. */
  own: score.nullable(),
  scores: z
    .array(z.object({ learnware: z.number().int(), score }))
    .max(MAX_PANEL)
    .refine(
      (scores) => new Set(scores.map(({ learnware }) => learnware)).size === scores.length,
      "A model is scored twice",
    ),
});
export type TrialReport = z.infer<typeof trialReportSchema>;

export const isUseless = ({ own, constant }: TrialReport): boolean => own !== null && own >= constant;

/** A report as a space keeps it. */
export interface Trial {
  /** The event that brought it. */
  event: number;
  account: string;
  /** The date of its rows, in milliseconds since 1970 UTC. */
  date: number;
  /** The upload that it came with; null when a user shared it. */
  learnware: number | null;
  /** What its rows are like; null when it came with an upload, whose spec says that. */
  spec: Spec | null;
  report: TrialReport;
}

/** A trial's scores, its upload's own included. */
export function scoresOf({ learnware, report }: Pick<Trial, "learnware" | "report">): TrialReport["scores"] {
  return learnware === null || report.own === null
    ? report.scores
    : [...report.scores, { learnware, score: report.own }];
}
