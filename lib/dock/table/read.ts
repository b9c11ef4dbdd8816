import { Collector } from "./collector";
import { checkCount, MAX_HELD_CELLS, MAX_SAMPLE_CELLS } from "./limits";
import { notesOn } from "./notes";
import type { ReadControls, ReadOptions } from "./options";
import { Sampler } from "./sampler";
import { chunksOf, openSource } from "./sources/open";
import { Survey } from "./survey";
import type { Table } from "./table";

export interface FileTable extends Table {
  /** The rows in the file, of which `rows` may be a sample. */
  readonly totalRows: number;
  /** Sentences for the user: what was left out, and why a column is not read as numbers. */
  readonly notes: readonly string[];
}

export interface SampleOptions {
  /** Keep at most this many rows, drawn uniformly and left in the file's order. Types still follow all rows. */
  sample?: number;
  seed?: number;
}

/** The share of progress that is kept for reading a column again. */
const SECOND_PASS = 0.1;

/**
 * Reads CSV, xlsx or Parquet. Each column is converted as its first rows suggest, and read again
 * in the rare case that later rows show another format.
 */
export async function readTable(
  file: Blob,
  options: ReadOptions & ReadControls & SampleOptions = {},
): Promise<FileTable> {
  const survey = new Survey(await openSource(file, options), options);
  const { fields } = survey;
  const limit = options.sample
    ? Math.min(options.sample, Math.floor(MAX_SAMPLE_CELLS / fields.length))
    : Infinity;
  const sampler = new Sampler(limit, options.seed);

  let collectors: Collector[] | undefined;
  for await (const chunk of chunksOf(survey.source, fields, options, [0, 1 - SECOND_PASS])) {
    survey.add(chunk);
    collectors ??= survey.verdicts().map(({ format }, at) => new Collector(format, fields[at].missing));
    const picks = sampler.pick(chunk.rows, chunk.share);
    checkCount("or more cells to hold in memory", sampler.size * fields.length, MAX_HELD_CELLS);
    collectors.forEach((collector, at) => collector.add(chunk.cells(fields[at].position), picks));
  }

  const formats = survey.formats();
  const misread = fields.flatMap((field, at) => {
    if (formats[at] === collectors![at].format) return [];
    collectors![at] = new Collector(formats[at], field.missing);
    return { position: field.position, collector: collectors![at] };
  });
  if (misread.length > 0) {
    const sameRows = new Sampler(limit, options.seed);
    for await (const chunk of chunksOf(survey.source, misread, options, [1 - SECOND_PASS, 1])) {
      const picks = sameRows.pick(chunk.rows, chunk.share);
      for (const { collector, position } of misread) collector.add(chunk.cells(position), picks);
    }
  }

  const order = sampler.order();
  const columns = fields.map((field, at) =>
    collectors![at].finish(field.name, survey.typeOf(field, formats[at]), sampler.size, order),
  );
  options.onProgress?.(1);
  return { rows: sampler.size, totalRows: survey.rows, columns, notes: notesOn(survey, formats) };
}

export { readBatches } from "./batches";
