import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { sort } from "d3-array";
import { z } from "zod";
import { listed } from "../../dock/filter/wording";
import { Refusal } from "../../dock/refusal";
import { cellText } from "../../dock/table/label";
import { findColumn } from "../../dock/table/columns";
import { quoted } from "../../dock/table/names";
import { readTable } from "../../dock/table/read";
import { openFile } from "../../node/file";
import { dataDateSchema, learnwareNameSchema, spaceNameSchema } from "../../server/fields";
import { parseInput } from "../../server/operation";
import { parseDate } from "./tables";

const NEEDED = ["model", "table", "date"];
const COLUMNS = [...NEEDED, "name", "holdout", "space", "target"];
const SHOWN_FAULTS = 20;

export interface Entry {
  /** The model's path as the manifest has it. */
  label: string;
  model: string;
  table: string;
  date: number;
  space: string;
  name: string;
  holdout?: string;
  target?: string;
}

/** The whole path, since north/model.txt and south/model.txt are not versions of one model. */
const nameFrom = (path: string): string =>
  path
    .replace(/^[./\\]+|\.[a-z]+$|[/\\]+$/gi, "")
    .replace(/[/\\@]/g, "-")
    .slice(-100);

function entryOf(cells: Record<string, string | undefined>, folder: string, space?: string): Entry {
  const lacking = NEEDED.filter((name) => !cells[name]);
  if (lacking.length > 0) throw new Refusal(`It has no ${listed(lacking)}.`);
  const path = (text: string): string => {
    if (existsSync(resolve(folder, text))) return resolve(folder, text);
    throw new Refusal(`There is no ${quoted(text)} in ${folder}.`);
  };
  const date = parseDate(cells.date!);
  parseInput(dataDateSchema, date);
  return {
    label: cells.model!,
    model: path(cells.model!),
    table: path(cells.table!),
    date,
    space: parseInput(
      z.string("It names no space, so give --space.").pipe(spaceNameSchema),
      cells.space ?? space,
    ),
    name: parseInput(learnwareNameSchema, cells.name ?? nameFrom(cells.model!)),
    holdout: cells.holdout && path(cells.holdout),
    target: cells.target,
  };
}

/** Oldest first, and otherwise in the file's order. Every fault is told before anything is sent. */
export async function readEntries(path: string, folder: string, space?: string): Promise<Entry[]> {
  const shape = `a CSV with the columns ${listed(NEEDED)}, and a row for each model`;
  if (!existsSync(path)) throw new Refusal(`There is no ${path}. Write it as ${shape}.`);
  const requests = COLUMNS.map((name) => ({ name, type: "category" as const, literal: true as const }));
  const table = await readTable(await openFile(path), { header: 1, columns: requests });
  const columns = COLUMNS.map((name) => [name, findColumn(table, name)] as const);
  if (columns.some(([name, column]) => !column && NEEDED.includes(name)))
    throw new Refusal(`${path} must be ${shape}.`);
  const unknown = table.columns.find((column) => !columns.some(([, known]) => known === column));
  if (unknown)
    throw new Refusal(`${path} has the column ${quoted(unknown.name)}, but takes ${listed(COLUMNS)}.`);

  const [entries, faults]: [Entry[], string[]] = [[], []];
  for (let row = 0; row < table.rows; row++) {
    const cells = columns.map(([name, column]) => [
      name,
      (column && cellText(column, row)?.trim()) || undefined,
    ]);
    try {
      entries.push(entryOf(Object.fromEntries(cells), folder, space));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      faults.push(`Row ${row + 1}: ${error.message}`);
    }
  }
  if (faults.length > 0)
    throw new Refusal([`Nothing was sent. Mend ${path}:`, ...faults.slice(0, SHOWN_FAULTS)].join("\n"));
  return sort(entries, ({ date }) => date);
}
