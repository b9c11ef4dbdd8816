import { rawText, Reading } from "./cell";
import { notesOn } from "./notes";
import type { ReadControls, ReadOptions } from "./options";
import { chunksOf, openSource } from "./sources/open";
import { Survey } from "./survey";
import type { ColumnType } from "./table";

export interface TableDescription {
  readonly rows: number;
  readonly columns: readonly { name: string; type: ColumnType; missing: number }[];
  readonly notes: readonly string[];
}

export interface TablePreview extends TableDescription {
  /** False when `rows`, `missing` and the types come from the start of the file only. */
  readonly complete: boolean;
  /** The first rows, as the file has them. */
  readonly cells: readonly (readonly string[])[];
}

const SHOWN_ROWS = 20;
const SURVEYED_CELLS = 200_000;

/** Each column's type and missing count, from every row. No row is held. */
export async function describeTable(
  file: Blob,
  options: ReadOptions & ReadControls = {},
): Promise<TableDescription> {
  const survey = new Survey(await openSource(file, options), options);
  for await (const chunk of chunksOf(survey.source, survey.fields, options)) survey.add(chunk);
  return describe(survey);
}

/** A quick look at the start of a file. It reads on only while a later row could answer a question. */
export async function previewTable(
  file: Blob,
  options: ReadOptions & ReadControls = {},
): Promise<TablePreview> {
  const survey = new Survey(await openSource(file, options), options);
  const cells: string[][] = [];
  for await (const chunk of chunksOf(survey.source, survey.fields, options)) {
    if (
      survey.rows * survey.fields.length >= SURVEYED_CELLS &&
      !survey.verdicts().some(({ doubt }) => doubt)
    ) {
      return { ...describe(survey), cells, complete: false };
    }
    survey.add(chunk);
    for (let row = 0; row < chunk.rows && cells.length < SHOWN_ROWS; row++) {
      cells.push(survey.fields.map(({ position }) => rawText(chunk.cells(position)[row])));
    }
  }
  return { ...describe(survey), cells, complete: true };
}

function describe(survey: Survey): TableDescription {
  const formats = survey.formats();
  const columns = survey.fields.map((field, at) => ({
    name: field.name,
    type: survey.typeOf(field, formats[at]),
    missing: field.profile.count(formats[at] === "label" ? Reading.missing : Reading.missing | Reading.gap),
  }));
  return { rows: survey.rows, columns, notes: notesOn(survey, formats) };
}
