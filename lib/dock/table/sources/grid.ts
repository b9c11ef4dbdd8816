import { Refusal } from "../../refusal";
import { cleanText, rawText } from "../cell";
import { quoted } from "../names";
import type { ReadOptions } from "../options";
import { kindOf, type Row } from "./header";
import { findLayout, isEmpty, type Layout } from "./layout";
import type { Chunk, Source } from "./source";

export interface Block {
  readonly rows: readonly Row[];
  readonly lines: readonly number[];
  readonly share: number;
}

/** Rows of cells as a text file or a sheet holds them: titles, gaps and totals included. */
export interface Grid extends Pick<Source, "unit" | "separator" | "fromSpreadsheet"> {
  blocks(): AsyncIterable<Block>;
}

const HEAD_ROWS = 200;
const HEAD_CELLS = 50_000;
/** Work done once a chunk for each column must be spread over some rows, however wide they are. */
const CHUNK_ROWS = 64;
const FOOTER_ROWS = 10;
/** As many as a sheet has. A longer run of empty rows is not held. */
const EMPTY_RUN = 2 ** 20;
const TOTAL = /^(?:(?:grand )?totals?|sum|summe|gesamt|totale|totaal|合计|合計|итого):?$/i;
const REMARK = /^(?:[#*©]|```|(?:source|note)s?:|(?:exported|generated|copyright) |\(\d+ rows)/i;
const NO_CELLS: Row = [];

/** Finds the table in a grid. */
export async function openGrid(grid: Grid, options: ReadOptions): Promise<Source> {
  const head = await readHead(grid, options.header ?? 0);
  const layout = findLayout(head.rows, head.lines, grid.unit, options);
  const notes = new Set(layout.notes);
  const body = (): Body => new Body(layout, grid.unit, notes, options.keepEmptyRows ?? false);
  const first = body();
  first.add(head);
  return {
    ...grid,
    names: layout.names,
    header: layout.header,
    rowNumbers: new Set(layout.numbered ? [0] : []),
    head: first.take(0),
    notes,
    async *chunks() {
      const rows = body();
      for await (const block of grid.blocks()) {
        rows.add(block);
        if (rows.ready >= CHUNK_ROWS) yield rows.take(block.share);
      }
      rows.end();
      if (rows.ready > 0) yield rows.take(1);
    },
  };
}

async function readHead(grid: Grid, headerLine: number): Promise<Block> {
  const rows: Row[] = [];
  const lines: number[] = [];
  let cells = 0;
  for await (const block of grid.blocks()) {
    for (const [at, row] of block.rows.entries()) {
      const line = block.lines[at];
      if (line < headerLine || row.every(isEmpty) || (line === 1 && /^sep=/i.test(rawText(row[0])))) continue;
      rows.push(row);
      lines.push(line);
      cells += row.length;
      if (rows.length >= HEAD_ROWS || cells >= HEAD_CELLS) return { rows, lines, share: 0 };
    }
  }
  return { rows, lines, share: 0 };
}

/** Sifts the rows of data from a grid. Empty rows, totals and remarks wait until data follows them, or the end. */
class Body {
  private rows: Row[] = [];
  private lines: number[] = [];
  private waiting: { row: Row; line: number }[] = [];
  private footers = 0;
  private readonly width: number;

  constructor(
    private readonly layout: Layout,
    private readonly unit: string,
    private readonly notes: Set<string>,
    private readonly keepEmptyRows: boolean,
  ) {
    this.width = layout.places.at(-1)! + 1;
  }

  get ready(): number {
    return this.rows.length;
  }

  add({ rows, lines }: Block): void {
    rows.forEach((row, at) => {
      const line = lines[at];
      if (line <= this.layout.above || this.repeatsHeader(row)) return;
      if (row.every(isEmpty)) {
        const counts = this.keepEmptyRows && this.unit === "Line" && row.length >= this.width;
        if (counts && this.waiting.length < EMPTY_RUN) this.waiting.push({ row: NO_CELLS, line });
      } else if (row.length === 1 && this.width > 1 && /^#(?: |#|$)/.test(rawText(row[0]))) {
        this.notes.add("Lines that start with # are left out.");
      } else if (this.footers < FOOTER_ROWS && this.mayBeFooter(row)) {
        this.waiting.push({ row, line });
        this.footers++;
      } else {
        if (this.waiting.length > 0)
          for (const held of this.waiting.splice(0)) this.accept(held.row, held.line);
        this.footers = 0;
        this.accept(row, line);
      }
    });
  }

  end(): void {
    for (const { row, line } of this.waiting) {
      const label = row.find((cell) => !isEmpty(cell));
      if (label)
        this.notes.add(`${this.unit} ${line} (${quoted(cleanText(label))}) is not data and is left out.`);
    }
  }

  take(share: number): Chunk {
    const { rows, lines } = this;
    const { places } = this.layout;
    this.rows = [];
    this.lines = [];
    const columns: Row[] = [];
    return {
      rows: rows.length,
      share,
      cells: (position) => (columns[position] ??= rows.map((row) => row[places[position]])),
      line: (row) => lines[row],
    };
  }

  private accept(row: Row, line: number): void {
    // In text a stray separator moves every later cell one column on. Beside a sheet's table it is a remark.
    if (row.length > this.width && this.unit === "Line") {
      const extra = row.slice(this.width).find((cell) => !isEmpty(cell));
      if (extra) {
        throw new Refusal(
          `Line ${line} has more cells than the table has columns: ${quoted(cleanText(extra))} is left over. ` +
            "Put quotes around any cell that holds the separator.",
        );
      }
    }
    this.rows.push(row);
    this.lines.push(line);
  }

  /** As in files that were joined end to end. */
  private repeatsHeader(row: Row): boolean {
    const header = this.layout.headerRow;
    return (
      header !== undefined && row.at(-1) === header.at(-1) && header.every((cell, at) => cell === row[at])
    );
  }

  private mayBeFooter(row: Row): boolean {
    const [first, second] = this.layout.places;
    const label = row[first];
    if (typeof label !== "string" || second === undefined) return false;
    const others = (): Row => row.slice(first + 1);
    if (label.length < 14 && TOTAL.test(label)) return others().every((cell) => kindOf(cell) !== "word");
    if (!isEmpty(row[second]) || !others().every(isEmpty) || kindOf(label) !== "word") return false;
    return this.layout.startsTyped || REMARK.test(label);
  }
}
