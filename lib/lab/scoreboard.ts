import { mean, min, sum } from "d3-array";
import { likeliestClasses } from "../dock/model/predictions";
import type { Predictor } from "../dock/model/predictor";
import { rowLosses } from "../dock/reuse/labelled";
import { labelOf } from "../dock/table/label";
import { concatTables } from "../dock/table/rows";
import type { Table } from "../dock/table/table";
import { targetOf } from "../dock/train/target";
import { type Corpus, type CorpusUser, rowsOf } from "./corpus";
import { Stopwatch } from "./stopwatch";

/** The truth that the dock never sees: each model's error rate or RMSE on each user's labelled test rows. */
export class Scoreboard {
  readonly clock = new Stopwatch();
  readonly rows: Table;
  /** By model, then in the order of the users. */
  private readonly losses = new Map<number, number[]>();

  constructor(private readonly corpus: Corpus) {
    this.rows = concatTables(corpus.parts.test);
  }

  async add(id: number, predictor: Predictor): Promise<void> {
    const { parts, manifest } = this.corpus;
    const errors = this.errors(
      this.rows,
      predictor,
      await this.clock.time(() => predictor.predict(this.rows)),
    );
    let end = 0;
    const byPart = parts.test.map(({ rows }) => sum(errors.subarray(end, (end += rows))));
    const lossOf = (user: CorpusUser): number =>
      this.finish(sum(user.parts, (part) => byPart[part]) / sum(user.parts, (part) => parts.test[part].rows));
    this.losses.set(id, manifest.users.map(lossOf));
  }

  loss(model: number, user: number): number {
    return this.losses.get(model)![user];
  }

  /** For each user, the least loss among the models. */
  best(models: Iterable<number> = this.losses.keys()): number[] {
    const all = [...models].map((model) => this.losses.get(model)!);
    return this.corpus.manifest.users.map((_, user) => min(all, (losses) => losses[user]) ?? NaN);
  }

  /** The mean over all models and users. */
  get randomLoss(): number {
    return mean(this.losses.values(), (losses) => mean(losses))!;
  }

  /** The loss of something that is not an upload, such as a blend. */
  async lossOf(predictor: Predictor, user: CorpusUser): Promise<number> {
    const rows = rowsOf(this.corpus, "test", user);
    return this.finish(mean(this.errors(rows, predictor, await predictor.predict(rows)))!);
  }

  private errors(rows: Table, { signature: { classes } }: Predictor, outputs: Float64Array): Float64Array {
    const { target, task } = this.corpus.layout;
    const truth = targetOf(rows, target, task, classes?.map(labelOf)).values;
    if (!classes) return outputs.map((value, row) => (value - truth[row]) ** 2);
    if (this.corpus.manifest.score === "brier") return rowLosses(outputs, { truth, width: classes.length });
    return likeliestClasses(outputs, classes.length).map((guess, row) => Number(guess !== truth[row]));
  }

  private finish(meanError: number): number {
    return this.corpus.layout.task === "regression" ? Math.sqrt(meanError) : meanError;
  }
}
