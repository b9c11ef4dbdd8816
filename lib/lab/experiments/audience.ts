import { least, mean } from "d3-array";
import { remembered } from "../../dock/remembered";
import { routePredictors } from "../../dock/reuse/route";
import { METHODS } from "../../dock/search/methods";
import { search, type SearchResult } from "../../dock/search/search";
import type { Spec } from "../../dock/spec/spec";
import type { Corpus } from "../corpus";
import { Stopwatch } from "../stopwatch";
import { usersSpecs } from "../users";
import type { Method } from "./results";
import type { Stream } from "./streams";

/** The mean loss of what some method picks for each user from a set of models. */
export type Picker = (models: number[]) => number;

/** A corpus's users, who search its streams again and again. Their specs are built once for each kernel. */
export class Audience {
  private readonly specsByKernel = new Map<string, Spec[]>();

  constructor(
    private readonly corpus: Corpus,
    private readonly seed: number,
  ) {}

  async search(stream: Stream, method: Method): Promise<{ results: SearchResult[]; ms: number }> {
    const specs = this.specs(stream);
    // A copy, because the dock remembers what it has worked out of a spec.
    const ask = (spec: Spec): SearchResult => search(stream.dock.replica, { ...spec }, { method });
    // The first search fills the caches that a running dock has full.
    ask(specs[0]);
    const clock = new Stopwatch();
    const results: SearchResult[] = [];
    for (const spec of specs) results.push(await clock.time(() => ask(spec)));
    return { results, ms: clock.mean() };
  }

  async lossOf({ dock, scoreboard }: Stream, results: SearchResult[]): Promise<number> {
    const { manifest, layout } = this.corpus;
    const losses: number[] = [];
    for (const [user, { method, matches, blend }] of results.entries()) {
      if (method !== "rkme-instance") {
        losses.push(scoreboard.loss(matches[0].learnware, user));
        continue;
      }
      const members = blend.map(({ learnware: id, weight }) => ({
        weight,
        spec: dock.replica.uploads.get(id)!.spec,
        predictor: dock.models.get(id)!,
      }));
      const routed = await routePredictors(members, layout.columns);
      losses.push(await scoreboard.lossOf(routed, manifest.users[user]));
    }
    return mean(losses)!;
  }

  /** `random`, as its expected value. */
  byChance(stream: Stream): Picker {
    const { users } = this.corpus.manifest;
    return (models) => mean(users, (_, user) => mean(models, (id) => stream.scoreboard.loss(id, user)))!;
  }

  /** `rkme-task` among any of the uploads, active or not. */
  byNearestSpec(stream: Stream): Picker {
    const rulers = this.specs(stream).map((spec) => stream.dock.replica.footing!.geometry.rulerFrom(spec));
    return (models) =>
      mean(rulers, (ruler, user) =>
        stream.scoreboard.loss(
          least(models, (id) => ruler.distance(id))!,
          user,
        ),
      )!;
  }

  /** `a-distance` among any of the active models. It judges each spec alone, so one ranking serves all subsets. */
  byADistance(stream: Stream): Picker {
    const space = stream.dock.replica;
    const rankings = this.specs(stream).map((spec) => {
      const ruler = space.footing!.geometry.rulerFrom(spec);
      return METHODS["a-distance"]({ space, spec, ruler, count: space.active.size, seed: 0 }).models;
    });
    return (models) => {
      const offered = new Set(models);
      return mean(rankings, (ranked, user) =>
        stream.scoreboard.loss(
          ranked.find((id) => offered.has(id))!,
          user,
        ),
      )!;
    };
  }

  private specs({ dock }: Stream): Spec[] {
    const { corpus, seed } = this;
    return remembered(this.specsByKernel, JSON.stringify(dock.replica.epoch!.kernel), () =>
      usersSpecs(corpus, dock, seed).map((spec) => spec ?? dock.typicalSpec),
    );
  }
}
