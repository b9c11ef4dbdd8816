import { least } from "d3-array";
import { strangeness } from "../search/auto";
import type { Estimator } from "../search/estimator";
import type { Space } from "../space/space";
import { squareOf } from "../trial/evidence";
import type { Contest } from "./contest";
import type { Replacement } from "./decision";
import { asSquaredError } from "./loss";
import type { Meter } from "./meter";

const CONSIDERED = 3;
/** In the logarithm of the root mean squared error. */
const FAR_AHEAD = 0.2;
/** A rival whose squared distance from a model is this many times that model's squared error cannot be the better one. */
const TOO_UNLIKE = 2;
/** A spec's points are not real rows, and models differ more on them: by up to this share of a constant's squared error. */
const BESIDES = 0.15;
const RELIABLE = 0.5;

/** Finds who takes over the tasks of a model that trials retire. */
export class Heirs {
  constructor(
    private readonly space: Space,
    private readonly estimator: Estimator,
    private readonly contest: Contest,
    private readonly meter: Meter,
  ) {}

  /** For each task, a model in the contest that trials rank higher there, or else one within ξ. Null when a task would have neither. */
  async of(model: number, tasks: number[]): Promise<Replacement[] | null> {
    const replacements: Replacement[] = [];
    for (const task of tasks) {
      const replacement = await this.forTask(model, task);
      if (!replacement) return null;
      replacements.push(replacement);
    }
    return replacements;
  }

  private async forTask(model: number, task: number): Promise<Replacement | null> {
    const { space } = this;
    const { index, epoch } = space.footing!;
    // A name's older version may have done better in trials only because those were on older data.
    const older = new Set(
      space.versionsOf(space.uploads.get(model)!).flatMap(({ id }) => (id < model ? [id] : [])),
    );
    const ranked = this.contest
      .gainsOver(model, space.tasks.get(task)!.spec)
      .filter(({ by }) => !older.has(by));
    for (const { by, gain } of ranked.slice(0, CONSIDERED)) {
      if (gain <= 0) break;
      const [loss] = await this.meter.losses(by, [task]);
      // The loss is infinite where a model cannot run.
      if (loss === Infinity || (task === model && this.farAheadAtHome(model, by, loss))) continue;
      // An estimate is smooth, so it is trusted less for an heir that has seen little of the task.
      if (gain <= strangeness(space, by, space.tasks.get(task)!.spec)) continue;
      return {
        task,
        by,
        loss: null,
        scoreRatio: Math.exp(-(space.layout.task === "regression" ? 1 : 2) * gain),
      };
    }
    const lossOf = (by: number): number => index.losses(by).get(task) ?? Infinity;
    const within = ranked.find(({ by }) => lossOf(by) <= epoch.greatestThreshold);
    return within ? { task, by: within.by, loss: lossOf(within.by), scoreRatio: null } : null;
  }

  /**
   * Whether a model's own trial put it far ahead of a rival, or of the whole panel if that lacked the rival.
   * `loss` is the rival's on the model's task.
   * A specialist's other trials are mostly on data that it was never meant for, so its developer's word keeps
   * it, unless that account's scores have proved unreliable.
   */
  private farAheadAtHome(model: number, rival: number, loss: number): boolean {
    const { space } = this;
    const { evidence, regression } = this.estimator;
    const at = evidence.findIndex(({ trial }) => trial.learnware === model);
    if (at < 0 || regression.residuals[at][0].trust < RELIABLE) return false;
    const { trial, logScore } = evidence[at];
    const { own, constant, scores } = trial.report;
    if (own === null) return false;
    const gap = asSquaredError(space.epoch!.loss, space.tasks.get(model)!, loss);
    if (gap > TOO_UNLIKE * squareOf(space, own) + BESIDES * squareOf(space, constant)) return true;
    const theirs = scores.find(({ learnware }) => learnware === rival) ?? least(scores, ({ score }) => score);
    return theirs !== undefined && logScore(own) < logScore(theirs.score) - FAR_AHEAD;
  }
}
