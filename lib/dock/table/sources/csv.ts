import Papa from "papaparse";
import { Refusal } from "../../refusal";
import { MAX_LINE_LENGTH } from "../limits";
import type { ReadOptions } from "../options";
import { openGrid, type Block } from "./grid";
import { findSeparator } from "./separator";
import type { Source } from "./source";
import { notATable, textPieces } from "./text";

const HEAD_LINES = 100;
const MARKUP = /^\s*(?:<(?:[!?]|html|table)|\{\s*"|\[\s*[{[])/i;

interface Dialect {
  readonly encoding: string | undefined;
  readonly separator: string;
  /** Finds the space in `a, "b, c"`, which would hide the quote from the parser. */
  readonly paddedQuote: RegExp | undefined;
}

export async function openCsv(
  file: Blob,
  options: ReadOptions,
  encoding: string | undefined,
): Promise<Source> {
  const head = await readHead(file, encoding);
  if (MARKUP.test(head))
    throw new Refusal("The file is JSON, XML or HTML. Save the table as CSV, xlsx or Parquet.");
  if (/^(?:[^\0]\0){2}|^(?:\0[^\0]){2}/.test(head)) {
    const order = head.startsWith("\0") ? "be" : "le";
    throw new Refusal(`The file looks like UTF-16 without a byte-order mark. Use --encoding utf-16${order}.`);
  }
  if ([...head.slice(0, 1024)].filter((letter) => letter < "\t").length > 100) throw notATable();

  const separator = options.separator ?? /^"?sep=([^"\n])"?[,;\t]*\n/i.exec(head)?.[1] ?? findSeparator(head);
  const padded = Papa.parse<string[]>(head, { delimiter: separator, newline: "\n" }).data.some((row) =>
    row.some((cell) => /^ +"/.test(cell)),
  );
  const code = separator.charCodeAt(0).toString(16).padStart(4, "0");
  const paddedQuote = padded ? new RegExp(`(\\u${code}) {1,99}"`, "g") : undefined;
  const blocks = (): AsyncIterable<Block> => csvBlocks(file, { encoding, separator, paddedQuote });
  return openGrid({ blocks, unit: "Line", separator, fromSpreadsheet: encoding !== undefined }, options);
}

async function readHead(file: Blob, encoding: string | undefined): Promise<string> {
  let head = "";
  let lines = 0;
  for await (const { text } of textPieces(file, encoding)) {
    head += text;
    lines += text.split("\n").length - 1;
    if (lines > HEAD_LINES || head.length > MAX_LINE_LENGTH) break;
  }
  return head;
}

async function* csvBlocks(file: Blob, { encoding, separator, paddedQuote }: Dialect): AsyncIterable<Block> {
  // The parser inside Papa's own streamers, which push rows at their pace and cut characters in two.
  const parser = new Papa.Parser({ delimiter: separator, newline: "\n" });
  let rest = "";
  let line = 1;
  for await (const piece of textPieces(file, encoding)) {
    const text = paddedQuote ? (rest + piece.text).replace(paddedQuote, '$1"') : rest + piece.text;
    const last = piece.share === 1;
    const { data: rows, errors, meta }: Papa.ParseResult<string[]> = parser.parse(text, 0, !last);
    rest = text.slice(meta.cursor);

    const spansLines = text.includes('"') && countLines(text) - countLines(rest) > rows.length - Number(last);
    const lines = rows.map((row) => {
      const start = line++;
      if (spansLines) for (const cell of row) line += countLines(cell);
      return start;
    });
    const error = errors.find(({ row = 0 }) => row < rows.length);
    if (error) throw badQuote(lines[error.row ?? 0]);
    if (rest.length > MAX_LINE_LENGTH) {
      throw rest.includes("\n")
        ? badQuote(line)
        : new Refusal(`Line ${line} is longer than the limit of 4 MB.`);
    }
    yield { rows, lines, share: piece.share };
  }
}

function countLines(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

function badQuote(line: number): Refusal {
  return new Refusal(
    `Line ${line} opens a quote that does not close at the end of its cell. Close it, and double any quote inside ("").`,
  );
}
