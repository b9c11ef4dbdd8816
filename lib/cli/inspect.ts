import { describeTable, type TableDescription } from "../dock/table/describe";
import { formatCount } from "../dock/table/limits";
import { openFile } from "../node/file";
import { printResult } from "./output";
import { printNotes, tableOptions } from "./table-options";

export async function inspect(path: string, options: { json?: boolean }): Promise<void> {
  const { rows, columns, notes } = await describeTable(await openFile(path), tableOptions(options));
  printNotes(notes);
  printResult(options, { rows, columns }, () => describe(rows, columns));
}

function describe(rows: number, columns: TableDescription["columns"]): string {
  // A control character in a name would be a command to the terminal.
  const names = columns.map(({ name }) => name.replace(/\p{Cc}+/gu, " "));
  const width = Math.max(...names.map((name) => name.length));
  const lines = columns.map(({ type, missing }, at) =>
    `  ${names[at].padEnd(width)}  ${type.padEnd(8)}  ${missing > 0 ? `${formatCount(missing)} missing` : ""}`.trimEnd(),
  );
  const counted = (count: number, noun: string): string =>
    `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
  return [`${counted(rows, "row")}, ${counted(columns.length, "column")}`, ...lines].join("\n");
}
