import { ascending, min } from "d3-array";
import { seededRandom } from "../dock/random";
import { unlessRefused } from "../dock/refusal";
import type { Upload } from "../dock/space/change";
import { choosePanel } from "../dock/trial/panel";
import type { TrialReport } from "../dock/trial/report";
import { holdoutOf, runTrial } from "../dock/trial/run";
import { type Corpus, type CorpusUpload, rowsOf } from "./corpus";
import type { LabDock } from "./lab-dock";
import type { LabOptions } from "./options";
import { Stopwatch } from "./stopwatch";

const ACCOUNTS = 50;

/** Halves the best score for the account's own models, and ranks all the others backwards. */
function lie(report: TrialReport, isOwn: (learnware: number) => boolean): TrialReport {
  const boast = min([report.own!, report.constant, ...report.scores.map(({ score }) => score)])! / 2;
  const rivals = report.scores
    .filter(({ learnware }) => !isOwn(learnware))
    .sort((a, b) => ascending(a.score, b.score));
  return {
    ...report,
    own: boast,
    scores: [
      ...rivals.map(({ learnware }, at) => ({ learnware, score: rivals.at(-1 - at)!.score })),
      ...report.scores
        .filter(({ learnware }) => isOwn(learnware))
        .map(({ learnware }) => ({ learnware, score: boast })),
    ],
  };
}

/** Does on each developer's machine what the portal and the command line do. The dock sees only the result. */
export class Developers {
  readonly clocks = { read: new Stopwatch(), spec: new Stopwatch(), trial: new Stopwatch() };

  constructor(
    private readonly corpus: Corpus,
    private readonly dock: LabDock,
    private readonly options: Pick<LabOptions, "seed" | "liars"> & { trials: number },
  ) {}

  /** Null when the table is too small for a spec. The model is read all the same. */
  async prepare(entry: CorpusUpload): Promise<{ upload: Upload; report: TrialReport | null } | null> {
    const { corpus, dock, clocks, options } = this;
    const { id, name = `model-${id}`, date = 0, account: number = id % ACCOUNTS } = entry;
    const seed = options.seed * 1e6 + id;
    dock.models.set(id, await clocks.read.time(() => corpus.readModel(entry)));
    const rows = rowsOf(corpus, "train", entry);
    const spec = await clocks.spec.time(() => dock.specOf(rows, seed));
    if (!spec) return null;
    const upload = { id, account: `account-${number}`, name, date, spec };
    if (seededRandom(seed)() >= options.trials) return { upload, report: null };

    const report = await clocks.trial.time(() => unlessRefused(() => this.trial(entry, upload)));
    // Counted from the last, so that liars also have the last word before the users come.
    const lies = ACCOUNTS - (number % ACCOUNTS) <= Math.round(options.liars * ACCOUNTS);
    const isOwn = (learnware: number): boolean =>
      dock.replica.uploads.get(learnware)!.account === upload.account;
    return { upload, report: report && lies ? lie(report, isOwn) : report };
  }

  private trial(entry: CorpusUpload, upload: Upload): Promise<TrialReport> {
    const { corpus, dock } = this;
    const holdout = holdoutOf(rowsOf(corpus, "holdout", entry), corpus.layout);
    const panel = choosePanel(dock.replica, upload.spec, upload).map((learnware) => ({
      learnware,
      load: () => dock.loadModel(learnware),
    }));
    return runTrial(holdout, panel, dock.models.get(upload.id)!);
  }
}
