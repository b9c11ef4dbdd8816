import { cpus } from "node:os";
import type { Corpus } from "../corpus";
import type { LabOptions } from "../options";
import { Audience } from "./audience";
import { takeCheckpoint } from "./checkpoint";
import { ALL_PERCENTS, POSTER_PERCENTS } from "./percents";
import type { Plan } from "./plan";
import type { Checkpoint, Run, SeriesName, Subject } from "./results";
import { type Stream, Streams } from "./streams";

/** All the series of one corpus, which share what they can. */
export class Experiment {
  readonly subject: Subject;
  private readonly streams: Streams;
  private readonly audience: Audience;

  constructor(name: string, corpus: Corpus, { uploads, seed }: Pick<LabOptions, "uploads" | "seed">) {
    const { scenario, task, users } = corpus.manifest;
    this.streams = new Streams(corpus, { uploads, seed });
    this.audience = new Audience(corpus, seed);
    this.subject = { name, scenario, task, uploads: this.streams.entries.length, users: users.length, seed };
  }

  async run(series: SeriesName, plan: Plan, onProgress?: (share: number) => void): Promise<Run> {
    const { uploads, seed } = this.subject;
    const checkpoints: Checkpoint[] = [];
    let last!: Stream;
    await this.streams.run(plan, async (stream) => {
      last = stream;
      const done = stream.admission.laps.length;
      for (const percent of ALL_PERCENTS.filter((one) => Math.ceil((one * uploads) / 100) === done)) {
        const since = checkpoints.at(-1)?.uploads ?? 0;
        checkpoints.push(await takeCheckpoint(stream, plan, this.audience, { percent, since, seed }));
      }
      onProgress?.(done / uploads);
    });
    if (series === "none") this.addADistance(last, checkpoints);
    const { threshold, w, settings } = last.dock.space.epoch!;
    const machine = `${cpus()[0]?.model.trim() || process.arch}, Node ${process.versions.node}`;
    const lab = last.result && { ...(await last.result()) };
    return { series, threshold, w, neighbours: settings.neighbours, machine, checkpoints, lab };
  }

  /** The slowest search runs once, at the end: with no filter, each earlier dock is the uploads up to then. */
  private addADistance(stream: Stream, checkpoints: Checkpoint[]): void {
    const pick = this.audience.byADistance(stream);
    const ids = [...stream.dock.space.active];
    for (const { percent, kept, losses } of checkpoints) {
      if (POSTER_PERCENTS.includes(percent)) losses!["a-distance"] = pick(ids.slice(0, kept));
    }
  }
}
