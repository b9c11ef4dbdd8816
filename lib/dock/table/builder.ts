import { Collector } from "./collector";
import { checkCount, MAX_HELD_CELLS } from "./limits";
import type { Sampler } from "./sampler";
import type { Chunk } from "./sources/source";
import type { Field, Format, Survey } from "./survey";
import type { Table } from "./table";

/** Gathers the rows that a sampler picks into a table. */
export class TableBuilder {
  private readonly collectors: Collector[];

  constructor(
    private readonly fields: readonly Field[],
    readonly formats: readonly Format[],
    private readonly sampler: Sampler,
  ) {
    this.collectors = fields.map(({ missing }, at) => new Collector(formats[at], missing));
  }

  get rows(): number {
    return this.sampler.size;
  }

  /** `share` is the part of the expected rows that have come with this chunk. */
  add(chunk: Chunk, share: number): void {
    const picks = this.sampler.pick(chunk.rows, share);
    checkCount("or more cells to hold in memory", this.rows * this.fields.length, MAX_HELD_CELLS);
    this.fields.forEach(({ position }, at) => this.collectors[at].add(chunk.cells(position), picks));
  }

  finish(survey: Survey): Table {
    const { rows, formats } = this;
    const order = this.sampler.order();
    const columns = survey.fields.map((field, at) =>
      this.collectors[at].finish(field.name, survey.typeOf(field, formats[at]), rows, order),
    );
    return { rows, columns };
  }
}
