import { unlessRefused } from "../dock/refusal";
import { blendPredictors } from "../dock/reuse/blend";
import { routePredictors } from "../dock/reuse/route";
import type { SearchMethod } from "../dock/search/methods";
import { search, type SearchResult } from "../dock/search/search";
import type { Spec } from "../dock/spec/spec";
import { holdoutOf, scoreOn } from "../dock/trial/run";
import { type Corpus, rowsOf } from "./corpus";
import type { LabDock } from "./lab-dock";
import type { Scoreboard } from "./scoreboard";
import { Stopwatch } from "./stopwatch";

/** What one user got. */
export interface Served {
  result: SearchResult;
  recommendedLoss: number;
  blendLoss: number;
  /** Whether the first match's score on the user's rows fell in its range; null when it had none. */
  rangeHeld: boolean | null;
}

export const usersSpecs = (corpus: Corpus, dock: LabDock, seed: number): (Spec | null)[] =>
  corpus.manifest.users.map((user, at) => dock.specOf(rowsOf(corpus, "test", user), seed * 1e6 + at));

/** The corpus's users. The dock gets their specs, which hold no label. */
export class Users {
  private readonly specs: Spec[];
  /** Those with too few rows for a spec. They get what suits the space's most typical task. */
  readonly tooSmall: number;

  constructor(
    private readonly corpus: Corpus,
    private readonly dock: LabDock,
    private readonly scoreboard: Scoreboard,
    private readonly seed: number,
  ) {
    const specs = usersSpecs(corpus, dock, seed);
    this.tooSmall = specs.filter((spec) => !spec).length;
    this.specs = specs.map((spec) => spec ?? dock.typicalSpec);
  }

  search(method: SearchMethod, user: number): SearchResult {
    return search(this.dock.replica, this.specs[user], { method, seed: this.seed * 1e6 + user });
  }

  async serve(method: SearchMethod): Promise<{ served: Served[]; searchMs: number }> {
    const clock = new Stopwatch();
    const served: Served[] = [];
    for (const at of this.specs.keys())
      served.push(await this.use(await clock.time(() => this.search(method, at)), at));
    return { served, searchMs: clock.mean() };
  }

  private async use(result: SearchResult, at: number): Promise<Served> {
    const { corpus, dock, scoreboard } = this;
    const user = corpus.manifest.users[at];
    const [{ learnware: first, expected }] = result.matches;
    const members = result.blend.map(({ learnware, weight }) => ({
      predictor: dock.models.get(learnware)!,
      spec: dock.replica.uploads.get(learnware)!.spec,
      weight,
    }));
    const routed =
      result.method === "rkme-instance" ? await routePredictors(members, corpus.layout.columns) : null;
    const score =
      expected &&
      (await unlessRefused(() =>
        scoreOn(holdoutOf(rowsOf(corpus, "test", user), corpus.layout), dock.models.get(first)!),
      ));
    return {
      result,
      recommendedLoss: routed ? await scoreboard.lossOf(routed, user) : scoreboard.loss(first, at),
      blendLoss: await scoreboard.lossOf(blendPredictors(members), user),
      rangeHeld: score === null ? null : expected!.low <= score && score <= expected!.high,
    };
  }
}
