import Papa from "papaparse";
import { writtenNumber } from "../numbers";

/** On a tie the rarer character wins: a comma is also found inside numbers and sentences. */
const SEPARATORS = ["\t", ";", ",", "|"];
const ROWS = 100;

const isNumber = (cell: string): boolean =>
  !Number.isNaN(writtenNumber(cell, ".")) || !Number.isNaN(writtenNumber(cell, ","));

/** The character that splits the first lines most evenly. */
export function findSeparator(head: string): string {
  const [first, ...rest] = head.trim().split("\n", ROWS);
  const oneColumn = !first.includes(",") && rest.every((line) => !line.trim() || isNumber(line));
  if (oneColumn && rest.some((line) => line.includes(","))) return ";";

  let best = { separator: ",", score: 0 };
  for (const separator of SEPARATORS) {
    const score = evenness(head, separator);
    if (score > best.score) best = { separator, score };
  }
  return best.separator;
}

function evenness(head: string, delimiter: string): number {
  const { data, errors } = Papa.parse<string[]>(head, {
    delimiter,
    newline: "\n",
    preview: ROWS,
    skipEmptyLines: true,
  });
  const split = data.filter((row) => row.length > 1);
  const widths = new Map<number, number>();
  for (const { length } of split) widths.set(length, (widths.get(length) ?? 0) + 1);
  const even = Math.max(0, ...widths.values());
  if (even * 4 <= data.length) return 0;
  // Less than one row's worth each, so that these only break ties.
  const cells = split.slice(-10).flatMap((row) => row.slice(0, 50));
  const numbers = cells.filter(isNumber).length / cells.length;
  const wellQuoted = errors.every(({ code }) => code !== "InvalidQuotes");
  return (even + 0.4 * numbers + (wellQuoted ? 0.5 : 0)) / data.length;
}
