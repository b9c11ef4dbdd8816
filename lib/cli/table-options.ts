import type { Command } from "commander";
import type { ReadOptions } from "../dock/table/options";

const append = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** Adds the options of every command that reads a table. */
export function withTableOptions(command: Command): Command {
  return command
    .optionsGroup("Reading the table (worked out from the file unless given):")
    .option("--sheet <name>", "the sheet of an xlsx workbook")
    .option("--encoding <name>", "such as windows-1252, for text that is not Unicode")
    .option("--separator <character>", 'between cells; "tab" for a tab', (text) =>
      text === "tab" ? "\t" : text,
    )
    .option("--header <line>", "the line that holds the column names; 0 for none", Number)
    .option("--decimal <mark>", 'the decimal mark: "." or ","')
    .option("--date-order <order>", "dmy, mdy or ymd")
    .option("--missing <cell>", "a cell that means missing, such as -200 (repeatable)", append)
    .option("--literal <cell>", "a cell such as NA that is a real category (repeatable)", append)
    .optionsGroup("Options:");
}

/** The read options among a command's parsed options. The reader checks their values. */
export function tableOptions(options: object): ReadOptions {
  const { sheet, encoding, separator, header, decimal, dateOrder, missing, literal } = options as ReadOptions;
  return { sheet, encoding, separator, header, decimal, dateOrder, missing, literal };
}

/** On standard error, so that they reach the user with `--json` too. */
export function printNotes(notes: readonly string[]): void {
  for (const note of notes) process.stderr.write(`${note}\n`);
}
