import { TableBuilder } from "./builder";
import { isText } from "./identifier";
import { MAX_SAMPLE_CELLS, MAX_SAMPLE_ROWS } from "./limits";
import { notesOn } from "./notes";
import type { ReadControls, ReadOptions } from "./options";
import { Sampler } from "./sampler";
import { chunksOf, openSource } from "./sources/open";
import { Survey, type Format } from "./survey";
import type { Table } from "./table";

export interface FileTable extends Table {
  /** The rows in the file, of which `rows` may be a sample. */
  readonly totalRows: number;
  /** Sentences for the user: what was left out, and why a column is not read as numbers. */
  readonly notes: readonly string[];
}

export interface SampleOptions {
  /** Keep at most this many rows, and no more than fit a fixed memory: a uniform sample in the file's order. */
  sample?: number;
  seed?: number;
}

/** The share of progress that is kept for reading the file again. */
const SECOND_PASS = 0.1;
/** What a distinct string costs beside a number, counting those that enter a sample and leave it again. */
const TEXT_CELL_COST = 100;
const LEAST_SAMPLE = 5000;

/**
 * Reads CSV, xlsx or Parquet. Columns are converted as the first rows suggest, and read again
 * in the rare case that later rows show another format.
 */
export async function readTable(
  file: Blob,
  options: ReadOptions & ReadControls & SampleOptions = {},
): Promise<FileTable> {
  const survey = new Survey(await openSource(file, options), options);
  const { source, fields } = survey;
  const builderFor = (formats: Format[], share: number): TableBuilder => {
    const limit = options.sample
      ? Math.min(options.sample, sampleRoom(survey, formats, file.size * share))
      : Infinity;
    return new TableBuilder(fields, formats, new Sampler(limit, options.seed));
  };

  let builder: TableBuilder | undefined;
  for await (const chunk of chunksOf(source, fields, options, [0, 1 - SECOND_PASS])) {
    survey.add(chunk);
    builder ??= builderFor(
      survey.verdicts().map(({ format }) => format),
      chunk.share,
    );
    builder.add(chunk, chunk.share);
  }

  const formats = survey.formats();
  if (!builder?.formats.every((format, at) => format === formats[at])) {
    builder = builderFor(formats, 1);
    for await (const chunk of chunksOf(source, fields, options, [1 - SECOND_PASS, 1]))
      builder.add(chunk, chunk.share);
  }
  options.onProgress?.(1);
  return { ...builder.finish(survey), totalRows: survey.rows, notes: notesOn(survey, formats) };
}

/** How many rows like those surveyed, which took `bytes` of the file, a sample can hold. */
function sampleRoom(survey: Survey, formats: readonly Format[], bytes: number): number {
  const { fields, rows } = survey;
  const texts = fields.filter(
    (field, at) => formats[at] === "label" && isText(field.name, field.profile),
  ).length;
  const cost = fields.length + (texts > 0 ? texts * TEXT_CELL_COST + bytes / rows : 0);
  return Math.min(MAX_SAMPLE_ROWS, Math.max(LEAST_SAMPLE, Math.floor(MAX_SAMPLE_CELLS / cost)));
}
