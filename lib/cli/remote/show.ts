import { max, transpose } from "d3-array";
import { printable, printResult } from "../output";

export { fullName, nameFrom } from "../../server/learnwares/full-name";

export function show(options: { json?: boolean }, value: unknown, lines: () => string[]): void {
  printResult(options, value, () => printable(lines().join("\n")));
}

/** On standard error, so that it reaches the user with `--json` too. */
export function note(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** Rows as lines, with their cells in columns. */
export function aligned(rows: (string | number)[][]): string[] {
  const cells = rows.map((row) => row.map((cell) => String(cell).replace(/\s+/g, " ")));
  const widths = transpose<string>(cells).map((column) => max(column, ({ length }) => length)!);
  return cells.map((row) =>
    row
      .map((cell, at) => cell.padEnd(widths[at]))
      .join("  ")
      .trimEnd(),
  );
}
