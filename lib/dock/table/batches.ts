import { TableBuilder } from "./builder";
import { askWay, DATE_ORDERS, DECIMAL_MARKS, firstUnclear, type Notations } from "./notation";
import type { ReadControls, ReadOptions } from "./options";
import { Sampler } from "./sampler";
import { chunksOf, openSource } from "./sources/open";
import type { Chunk, Source } from "./sources/source";
import { noRows, Survey, type Field, type Format } from "./survey";
import type { Table } from "./table";

/** Enough rows for a model to work in bulk, and few enough to stay in the processor's cache. */
const BATCH_CELLS = 500_000;

/**
 * The file's rows in order, as tables of bounded size with the same column types. Each has its own labels.
 * An empty row between others is kept, so that results line up with the file.
 */
export async function* readBatches(
  file: Blob,
  options: ReadOptions & ReadControls = {},
): AsyncIterable<Table> {
  yield* batchesOf(await openSource(file, { keepEmptyRows: true, ...options }), options);
}

/** With `onChunk`, every column's cells are loaded and shown to it before the batch that holds their rows. */
export async function* batchesOf(
  source: Source,
  options: ReadOptions & ReadControls,
  onChunk?: (chunk: Chunk) => void,
): AsyncIterable<Table> {
  const formats = new RunningFormats(source, options);
  const { fields } = formats.survey;
  const loaded = onChunk ? source.names.map((_, position) => ({ position })) : fields;
  const batchRows = BATCH_CELLS / Math.max(1, loaded.length);
  let batch: TableBuilder | undefined;
  for await (const chunk of chunksOf(source, loaded, options)) {
    const current = await formats.after(chunk);
    if (batch && (batch.rows >= batchRows || batch.formats !== current)) {
      yield batch.finish(formats.survey);
      batch = undefined;
    }
    batch ??= new TableBuilder(fields, current, new Sampler(Infinity));
    batch.add(chunk, (batch.rows + chunk.rows) / batchRows);
    onChunk?.(chunk);
  }
  if (batch) yield batch.finish(formats.survey);
  else throw noRows();
  options.onNotes?.([...source.notes]);
}

/** Formats for a stream. It reads ahead to the end, once, only if a type is open or a cell is in doubt. */
class RunningFormats {
  survey: Survey;
  private formats: readonly Format[] = [];
  private settled = false;
  /** The columns of which cells have gone out that another format would read differently. */
  private committed: boolean[] = [];

  constructor(
    source: Source,
    private readonly options: ReadOptions & ReadControls,
  ) {
    this.survey = new Survey(source, options);
  }

  /** The same array for as long as the formats hold. */
  async after(chunk: Chunk): Promise<readonly Format[]> {
    if (this.settled) return this.formats;
    this.survey.add(chunk);
    const open = this.survey.fields.some(({ fixedType }) => !fixedType);
    if (open || this.survey.verdicts().some(({ doubt }) => doubt)) await this.readAhead();

    const formats = this.survey.formats();
    const changed = this.survey.fields.filter((field, at) => {
      if (formats[at] !== this.formats[at] && this.committed[at]) throw this.tooLate(field, formats[at], at);
      return formats[at] !== this.formats[at];
    });
    if (changed.length > 0) this.formats = formats;
    this.committed = this.survey.fields.map(({ profile }) => firstUnclear(profile) !== undefined);
    return this.formats;
  }

  private async readAhead(): Promise<void> {
    const { source, fields } = this.survey;
    this.survey = new Survey(source, this.options);
    for await (const chunk of chunksOf(source, fields, { signal: this.options.signal }))
      this.survey.add(chunk);
    this.settled = true;
  }

  private tooLate(field: Field, format: Format, at: number): Error {
    const notations: Notations<string> = field.fixedType === "date" ? DATE_ORDERS : DECIMAL_MARKS;
    return askWay(notations, [format, this.formats[at]], field.profile, (tally) =>
      this.survey.place(field, tally),
    );
  }
}
