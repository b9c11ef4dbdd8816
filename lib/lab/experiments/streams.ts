import type { Upload } from "../../dock/space/change";
import type { Corpus, CorpusUpload } from "../corpus";
import { Developers } from "../developers";
import { LabDock } from "../lab-dock";
import { type LabOptions, labOptionsSchema, settingsFor, withPreset } from "../options";
import { type LabResult, LabRun } from "../run";
import { Scoreboard } from "../scoreboard";
import { Stopwatch } from "../stopwatch";
import type { Plan } from "./plan";

/** A stream as it stands after an upload. */
export interface Stream {
  dock: LabDock;
  scoreboard: Scoreboard;
  admission: Stopwatch;
  /** Only a stream that shares nothing has all of the lab's figures. */
  result?(): Promise<LabResult>;
}

type OnUpload = (stream: Stream) => Promise<void>;

const WARM_UP_UPLOADS = 32;

/**
 * Streams one corpus any number of times. The paper's kernel is fixed and it has no trials, so under its preset
 * an upload does not depend on the dock, and each spec is built and each model scored only once.
 */
export class Streams {
  readonly entries: CorpusUpload[];
  private readonly scoreboard: Scoreboard;
  private readonly uploads = new Map<number, Upload | undefined>();
  /** Takes no upload: it gives developers the kernel, and holds the models. */
  private readonly shelf: LabDock;
  private readonly developers: Developers;

  constructor(
    private readonly corpus: Corpus,
    private readonly common: Pick<LabOptions, "uploads" | "seed">,
  ) {
    const options = withPreset(this.optionsWith({ preset: "paper" }));
    this.entries = corpus.manifest.uploads.slice(0, common.uploads);
    this.scoreboard = new Scoreboard(corpus);
    this.shelf = new LabDock(corpus.layout, settingsFor(corpus, options));
    this.developers = new Developers(corpus, this.shelf, options);
  }

  async run(plan: Plan, onUpload: OnUpload): Promise<void> {
    const options = this.optionsWith(plan.options);
    if (plan.timed) {
      // Otherwise the first timed stream would pay for warming up the JavaScript engine.
      await this.stream({ ...options, uploads: Math.min(WARM_UP_UPLOADS, this.entries.length) });
      // A model that has run is compiled already, so a timed stream reads its own.
      this.shelf.models.clear();
    }
    await this.stream(options, onUpload);
  }

  private async stream(options: LabOptions, onUpload?: OnUpload): Promise<void> {
    const { corpus, shelf, scoreboard, uploads } = this;
    if (!options.preset) return new LabRun(corpus, options, { onUpload }).stream();

    const dock = new LabDock(corpus.layout, settingsFor(corpus, withPreset(options)));
    const admission = new Stopwatch();
    for (const entry of this.entries.slice(0, options.uploads)) {
      const { id } = entry;
      const isNew = !uploads.has(id);
      if (isNew) uploads.set(id, (await this.developers.prepare(entry))?.upload);
      if (!shelf.models.has(id)) shelf.models.set(id, await corpus.readModel(entry));
      dock.models.set(id, shelf.models.get(id)!);
      const upload = uploads.get(id);
      await admission.time(() => upload && dock.submit({ kind: "upload", upload }));
      if (isNew) await scoreboard.add(id, shelf.models.get(id)!);
      await onUpload?.({ dock, scoreboard, admission });
    }
  }

  private optionsWith(own: Partial<LabOptions>): LabOptions {
    return labOptionsSchema.parse({ ...own, ...this.common });
  }
}
