import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { range } from "d3-array";
import { writeXlsx } from "hucre";
import { parquetWriteBuffer } from "hyparquet-writer";
import { remembered } from "../../lib/dock/remembered";
import { takeRows } from "../../lib/dock/table/rows";
import type { Table } from "../../lib/dock/table/table";
import { csvLines } from "../../lib/dock/table/write";
import { processCpuMs } from "../clocks";
import { SPACE } from "../pages-fill";
import { upload } from "../scale-client";
import { store, type Store, storeTable } from "../scale-uploads";
import { ServedDock } from "../served-dock";

export interface Size {
  rows: number;
  trees: number;
  /** In the space that is searched. */
  uploads: number;
  imported: number;
}

export const SIZES = {
  small: { rows: 1000, trees: 30, uploads: 30, imported: 5 },
  large: { rows: 100_000, trees: 1000, uploads: 500, imported: 40 },
} satisfies Record<string, Size>;

const HELD_OUT = 300;

const rowsOf = ({ rows, columns }: Table): (string | number)[][] => [
  columns.map(({ name }) => name),
  ...range(rows).map((row) => columns.map(({ values }) => values[row])),
];

export const WRITERS = {
  csv: (table: Table): string => csvLines(rowsOf(table)),
  parquet: ({ columns }: Table): Uint8Array =>
    new Uint8Array(
      parquetWriteBuffer({
        columnData: columns.map(({ name, values }) => ({ name, data: values, type: "DOUBLE" })),
      }),
    ),
  xlsx: (table: Table): Promise<Uint8Array> =>
    writeXlsx({ sheets: [{ name: "Sales", rows: rowsOf(table) }] }),
};
export type TableFormat = keyof typeof WRITERS;
export const TABLE_FORMATS = Object.keys(WRITERS) as TableFormat[];

/** All that is timed at one size. Each part is made from the seed when it is first needed. */
export class Inputs {
  readonly folder = mkdtempSync(join(tmpdir(), "dock-inputs-"));
  private readonly made = new Map<string, unknown>();
  private readonly firstSeed: number;
  private fresh = 0;
  dock?: ServedDock;

  constructor(
    readonly size: Size,
    seed: number,
  ) {
    this.firstSeed = 100_000 * seed;
  }

  /** A seed that no other store has. */
  newSeed(): number {
    return this.firstSeed + ++this.fresh;
  }

  /** The table of the size's rows, to three decimals as measurements are saved, and more rows of the same store. */
  get tables(): { table: Table; heldOut: Table } {
    return this.once("tables", () => {
      const { rows } = this.size;
      const all = storeTable(this.firstSeed, rows + HELD_OUT);
      for (const { values } of all.columns)
        values.set(values.map((value) => Math.round(1000 * value) / 1000));
      return { table: takeRows(all, range(rows)), heldOut: takeRows(all, range(rows, rows + HELD_OUT)) };
    });
  }

  /** That store's model, of the size's trees. */
  get model(): Store {
    return this.once("model", () =>
      store(this.firstSeed, { rounds: this.size.trees, learningRate: 3 / this.size.trees }),
    );
  }

  /** What the space has been sent. */
  get stream(): Store[] {
    return this.once("stream", () => range(this.size.uploads).map(() => store(this.newSeed())));
  }

  file(name: string, make: () => string | Uint8Array | Promise<Uint8Array>): Promise<string> {
    return this.once(`file ${name}`, async () => {
      writeFileSync(join(this.folder, name), await make());
      return join(this.folder, name);
    });
  }

  tableFile(format: TableFormat = "csv"): Promise<string> {
    return this.file(`sales.${format}`, () => WRITERS[format](this.tables.table));
  }

  modelFile(): Promise<string> {
    return this.file("sales.txt", () => this.model.bytes);
  }

  /** With the stream in a space of the default settings. */
  served(): Promise<ServedDock> {
    return this.once("dock", async () => {
      this.dock = await ServedDock.start();
      for (const [at, next] of this.stream.entries())
        await upload(this.dock, SPACE, next, at === 0 ? {} : undefined);
      return this.dock;
    });
  }

  serverCpuMs(): number {
    return this.dock ? processCpuMs(this.dock.process.child.pid!) : 0;
  }

  async remove(): Promise<void> {
    await this.dock?.stop();
    rmSync(this.folder, { recursive: true });
  }

  private once<Value>(key: string, make: () => Value): Value {
    return remembered(this.made, key, make) as Value;
  }
}
