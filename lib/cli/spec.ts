import { realpath, writeFile } from "node:fs/promises";
import { counted, listed } from "../dock/filter/wording";
import { Refusal } from "../dock/refusal";
import { buildSpec } from "../dock/spec/build";
import { readSpecFile } from "../dock/spec/file";
import { toLearnwareSpec } from "../dock/spec/learnware-json";
import { type ColumnChoices, proposeColumns } from "../dock/spec/propose";
import type { Spec } from "../dock/spec/spec";
import { requireColumn } from "../dock/table/columns";
import { quoted } from "../dock/table/names";
import { readTable } from "../dock/table/read";
import { openFile } from "../node/file";
import { printResult } from "./output";
import { printNotes, tableOptions } from "./table-options";

export interface SpecCommandOptions extends ColumnChoices {
  category?: string[];
  names?: string[];
  learnware?: boolean;
  output?: string;
  json?: boolean;
}

const REASONS = {
  identifier: "it looks like an identifier",
  "free text": "it is free text",
  empty: "it is empty",
  asked: "as asked",
};

async function specOfTable(file: Blob, options: SpecCommandOptions): Promise<Spec> {
  const categories = (options.category ?? []).map((name) => ({ name, type: "category" }) as const);
  // The reader bounds a sample's cells, so this asks for as many rows as it will hold.
  const table = await readTable(file, { ...tableOptions(options), columns: categories, sample: Infinity });
  for (const { name } of categories) requireColumn(table, name);
  const { columns, ignored } = proposeColumns(table, options);
  printNotes([
    ...table.notes,
    ...ignored.map(({ name, reason }) => `Left out ${quoted(name)}: ${REASONS[reason]}.`),
  ]);
  return buildSpec(table, { columns, totalRows: table.totalRows });
}

async function save(output: string, input: string, value: unknown): Promise<void> {
  const [target, source] = await Promise.all([output, input].map((path) => realpath(path).catch(() => path)));
  if (target === source) throw new Refusal(`--output would overwrite ${input}. Choose another file.`);
  await writeFile(output, `${JSON.stringify(value)}\n`).catch((error: Error) => {
    throw new Refusal(`Cannot write ${output}: ${error.message}.`);
  });
}

function describe({ points, rows, columns, represented }: Spec, output: string | undefined): string {
  return [
    `${counted(points.length, "point")} for about ${counted(rows, "row")}, in ${counted(columns.length, "column")}: ${listed(columns.map(quoted))}.`,
    ...(represented < 1
      ? [`The points show the categories of ${Math.round(100 * represented)}% of the rows.`]
      : []),
    output ? `Saved as ${output}.` : "Add --output FILE to save the spec, or --json to print it.",
  ].join("\n");
}

export async function spec(path: string, options: SpecCommandOptions): Promise<void> {
  const file = await openFile(path);
  const isSpecFile = /\.json$/i.test(path) || options.names !== undefined;
  const made = isSpecFile ? await readSpecFile(file, options.names) : await specOfTable(file, options);
  const value = options.learnware ? toLearnwareSpec(made) : made;
  if (options.output) await save(options.output, path, value);
  printResult(options, value, () => describe(made, options.output));
}
