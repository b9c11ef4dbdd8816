import { max, mean, range, shuffler } from "d3-array";
import type { Decision } from "../dock/filter/decision";
import type { Policy } from "../dock/filter/policy";
import { seededRandom } from "../dock/random";
import { Refusal } from "../dock/refusal";
import type { Epoch } from "../dock/space/settings";
import { DAY } from "../dock/time";
import type { Corpus } from "./corpus";
import { Developers } from "./developers";
import { LabDock } from "./lab-dock";
import { type LabOptions, settingsFor, withPreset } from "./options";
import { taskSetRecall } from "./recall";
import { Scoreboard } from "./scoreboard";
import { Stopwatch } from "./stopwatch";
import { Users } from "./users";

const SUBSET_DRAWS = 20;

export interface LabHooks {
  /** Stands in for the space's policy. */
  policy?: Policy;
  /** Called after each upload, with its decisions and those of the events that then fell due. */
  onUpload?: (run: LabRun, decisions: Decision[]) => void | Promise<void>;
}

/** docs/lab.md says what each figure means. */
export interface LabResult {
  scenario: string;
  policy: string;
  search: string;
  loss: string;
  uploads: number;
  xi: number;
  w: Epoch["w"];
  k: number | "all";
  kept: number;
  held: number;
  tooSmall: number;
  oracleLoss: number;
  bestKeptLoss: number;
  randomSubsetBestLoss: number;
  recommendedLoss: number;
  blendLoss: number;
  randomLoss: number;
  worstUserExcess: number;
  worstUserRatio: number | null;
  worstKeptRatio: number | null;
  /** Only where uploads have dates. */
  oldestPickDays?: number;
  taskSetRecall: number | null;
  rangeHeld: number | null;
  nothingFits: number;
  hashAgreement?: number;
  specMs: number;
  readMs: number;
  trialMs: number;
  admitMs: number;
  admitLast100Ms: number;
  searchMs: number;
  predictMicrosPerRow: number;
}

/** One stream of a corpus through the code that the server runs. */
export class LabRun {
  readonly options: ReturnType<typeof withPreset>;
  readonly dock: LabDock;
  readonly scoreboard: Scoreboard;
  readonly admission = new Stopwatch();
  private readonly developers: Developers;
  private tooSmall = 0;

  constructor(
    readonly corpus: Corpus,
    options: LabOptions,
    private readonly hooks: LabHooks = {},
  ) {
    this.options = withPreset(options);
    this.dock = new LabDock(corpus.layout, settingsFor(corpus, this.options), hooks.policy);
    this.developers = new Developers(corpus, this.dock, this.options);
    this.scoreboard = new Scoreboard(corpus);
  }

  get entries(): Corpus["manifest"]["uploads"] {
    return this.corpus.manifest.uploads.slice(0, this.options.uploads);
  }

  async stream(): Promise<void> {
    const { dock } = this;
    for (const entry of this.entries) {
      const prepared = await this.developers.prepare(entry);
      if (!prepared) this.tooSmall++;
      const decisions = await this.admission.time(() =>
        prepared ? dock.submit({ kind: "upload", ...prepared }) : [],
      );
      await this.scoreboard.add(entry.id, dock.models.get(entry.id)!);
      await this.hooks.onUpload?.(this, decisions);
    }
  }

  /** The best loss that chance would keep with as many models: the mean of several draws. */
  randomSubsetBestLoss(): number {
    const shuffle = shuffler(seededRandom(this.options.seed));
    const { models, space } = this.dock;
    return mean(range(SUBSET_DRAWS), () =>
      mean(this.scoreboard.best(shuffle([...models.keys()]).slice(0, space.active.size))),
    )!;
  }

  users(): Users {
    return new Users(this.corpus, this.dock, this.scoreboard, this.options.seed);
  }

  async result(): Promise<LabResult> {
    const { corpus, dock, scoreboard, admission, options } = this;
    const { active, standings, epoch } = dock.space;
    if (active.size === 0) throw new Refusal("No upload was admitted, so there is nothing to recommend.");
    const users = this.users();
    const { served, searchMs } = await users.serve(options.search);
    const oracle = scoreboard.best();
    const agreement = (): number =>
      mean(served, ({ result }, user) =>
        Number(result.matches[0].learnware === users.search("elsi-traverse", user).matches[0].learnware),
      )!;
    const worstRatio = (losses: number[]): number | null =>
      max(losses, (loss, at) => (oracle[at] > 0 ? loss / oracle[at] : undefined)) ?? null;
    const present = dock.space.present;
    const ageOf = (model: number): number => (present - dock.space.uploads.get(model)!.date) / DAY;
    const { clocks } = this.developers;
    return {
      scenario: corpus.manifest.scenario,
      policy: this.hooks.policy ? "custom" : epoch!.settings.policy,
      search: options.search,
      loss: epoch!.loss,
      uploads: admission.laps.length,
      xi: epoch!.threshold,
      w: epoch!.w,
      k: epoch!.settings.neighbours,
      kept: active.size,
      held: [...standings.values()].filter(({ state }) => state === "held").length,
      tooSmall: this.tooSmall + users.tooSmall,
      oracleLoss: mean(oracle)!,
      bestKeptLoss: mean(scoreboard.best(active))!,
      randomSubsetBestLoss: this.randomSubsetBestLoss(),
      recommendedLoss: mean(served, (user) => user.recommendedLoss)!,
      blendLoss: mean(served, (user) => user.blendLoss)!,
      randomLoss: scoreboard.randomLoss,
      worstUserExcess: max(served, (user, at) => user.recommendedLoss - oracle[at])!,
      worstUserRatio: worstRatio(served.map((user) => user.recommendedLoss)),
      worstKeptRatio: worstRatio(scoreboard.best(active)),
      ...(present > 0 && { oldestPickDays: max(served, ({ result }) => ageOf(result.matches[0].learnware)) }),
      taskSetRecall: await taskSetRecall(dock),
      rangeHeld:
        mean(served, ({ rangeHeld }) => (rangeHeld === null ? undefined : Number(rangeHeld))) ?? null,
      nothingFits: mean(served, ({ result }) => Number(result.misfit.length > 0))!,
      ...(options.search === "elsi-hash" && { hashAgreement: agreement() }),
      specMs: clocks.spec.mean(),
      readMs: clocks.read.mean(),
      trialMs: clocks.trial.mean(),
      admitMs: admission.mean(),
      admitLast100Ms: admission.mean(100),
      searchMs,
      predictMicrosPerRow: (1000 * scoreboard.clock.mean()) / scoreboard.rows.rows,
    };
  }
}
