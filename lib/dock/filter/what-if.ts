import { mean, min } from "d3-array";
import { z } from "zod";
import { Refusal } from "../refusal";
import type { LoadModel } from "../space/change";
import { replay } from "../space/replay";
import { lossNameSchema, settingsSchema } from "../space/settings";
import type { Space } from "../space/space";
import { scoresOf } from "../trial/report";
import { fitBudget } from "./budget";
import { lossTable } from "./loss-table";
import { isProtected } from "./succession";

export const proposalSchema = z.object({
  settings: settingsSchema,
  /** The most models to keep. Pinned and aliased ones stay in any case. */
  budget: z.int().positive().nullable().default(null),
});
export type Proposal = z.output<typeof proposalSchema>;

const ids = z.array(z.number().int());
const change = z.object({ before: z.number(), after: z.number() });

export const forecastSchema = proposalSchema.extend({
  /** The last event that it takes into account. */
  number: z.number().int(),
  admit: ids,
  retire: ids,
  kept: change,
  /** The loss and ξ in force now, in which the next two are measured. */
  loss: lossNameSchema,
  threshold: z.number(),
  /** The least loss of a kept model on a task, as a mean over the tasks. */
  meanLoss: change,
  /** The share of the tasks with a kept model within ξ. */
  covered: change,
  /** By how much the best kept score would rise, as a share, in the trials that scored models of both sets. */
  trialCost: z.object({ mean: z.number(), trials: z.number() }).nullable(),
});
export type Forecast = z.infer<typeof forecastSchema>;

function trialCost({ trials, active }: Space, kept: Set<number>): Forecast["trialCost"] {
  const rises = trials.flatMap((trial) => {
    const [before, after] = [active, kept].map((models) =>
      min(scoresOf(trial), ({ learnware, score }) => (models.has(learnware) ? score : undefined)),
    );
    // A perfect score would make any rise infinite.
    const floor = 0.01 * trial.report.constant;
    return before === undefined || after === undefined ? [] : [(after + floor) / (before + floor) - 1];
  });
  return rises.length > 0 ? { mean: mean(rises)!, trials: rises.length } : null;
}

/** What a space would keep had it always had other settings, cut down to a budget if there is one. */
export async function forecast(space: Space, proposal: Proposal, loadModel: LoadModel): Promise<Forecast> {
  if (space.tasks.size === 0) throw new Refusal("This space has admitted nothing yet.");
  const { loss, threshold } = space.epoch!;
  const unchanged = JSON.stringify(proposal.settings) === JSON.stringify(space.settings);
  const { active } = unchanged ? space : await replay(space, proposal.settings, loadModel);
  const staying = [...space.active].filter((model) => isProtected(space, model));
  const wanted = new Set([...active, ...staying]);
  const table = await lossTable(space, new Set([...space.active, ...wanted]), loadModel);
  const kept = proposal.budget === null ? wanted : fitBudget(table, wanted, staying, proposal.budget);

  const [before, after] = [table.best(space.active), table.best(kept)];
  const compared = (measure: (loss: number) => number): z.infer<typeof change> => ({
    before: mean(before, measure)!,
    after: mean(after, measure)!,
  });
  return {
    ...proposal,
    number: space.number,
    admit: [...kept].filter((model) => !space.active.has(model)).sort((a, b) => a - b),
    retire: [...space.active].filter((model) => !kept.has(model)).sort((a, b) => a - b),
    kept: { before: space.active.size, after: kept.size },
    loss,
    threshold,
    meanLoss: compared((value) => value),
    covered: compared((value) => Number(value <= threshold)),
    trialCost: trialCost(space, kept),
  };
}
