import { columnAs } from "../../table/columns";
import type { Column, Table } from "../../table/table";
import type { GraphJob, GraphTensor } from "../graph/runner";
import { categoryCode, inputNumbers } from "../inputs";
import type { ModelInput } from "../model";
import { portWidth } from "./inputs";
import { ElementType, type OnnxPort } from "./graph";

/** Bounds what a graph holds at once, such as a nearest-neighbour model's distances. */
const MAX_RUN_ROWS = 1024;

export interface Feeds {
  feeds: GraphJob["feeds"];
  /** The rows in a run. The last run is shorter, unless the graph fixes this number. */
  runRows: number;
  /** Rows that the graph cannot take: with a missing value for an integer, or a category that would stop it. */
  unfit: Set<number>;
}

/** Cuts a table, whose columns are the model's inputs, into the graph's own types and batch size. */
export function makeFeeds(ports: readonly OnnxPort[], inputs: readonly ModelInput[], table: Table): Feeds {
  const fixed = ports.find(({ shape }) => shape[0] > 0)?.shape[0];
  const runRows = Math.min(fixed ?? Infinity, MAX_RUN_ROWS);
  const unfit = new Set<number>();
  let next = 0;
  const cutters = ports.map((port) => {
    const [first, width] = [next, portWidth(port)];
    next += width;
    const columns = table.columns
      .slice(first, next)
      .map((column, at) => withKnownOnly(inputs[first + at], column, unfit));
    if (port.type === ElementType.string) return textCutter(columns, inputs.slice(first, next));
    const values = columns.map(inputNumbers);
    if (port.type !== ElementType.float && port.type !== ElementType.double) {
      for (const column of values) column.forEach((value, row) => Number.isFinite(value) || unfit.add(row));
    }
    return numberCutter(port.type, values);
  });
  const feeds: GraphJob["feeds"] = [];
  for (let start = 0; start < table.rows; start += runRows) {
    // A fixed batch is filled up with copies of the last row.
    const length = fixed ? runRows : Math.min(runRows, table.rows - start);
    const rows = Array.from({ length }, (_, at) => Math.min(start + at, table.rows - 1));
    feeds.push(
      ports.map(({ name, shape }, at) => [
        name,
        { ...cutters[at](rows), shape: [length, ...shape.slice(1)] },
      ]),
    );
  }
  return { feeds, runRows, unfit };
}

/** One unknown category would fail a whole run, so its row is marked and gets a known one. */
function withKnownOnly({ onlyKnown, categories }: ModelInput, column: Column, unfit: Set<number>): Column {
  if (!onlyKnown || !categories) return column;
  const { values, labels } = columnAs(column, "category");
  const codes = labels.map((label) => categoryCode(categories, label));
  const missing = categories.includes("") ? NaN : undefined;
  const known = values.map((label, row) => {
    const code = Number.isNaN(label) ? missing : codes[label];
    if (code === undefined) unfit.add(row);
    return code ?? 0;
  });
  return { name: column.name, type: "category", values: known, labels: categories };
}

type Cutter = (rows: readonly number[]) => Omit<GraphTensor, "shape">;

function textCutter(columns: readonly Column[], inputs: readonly ModelInput[]): Cutter {
  const cells = columns.map((column, at) => {
    const { values, labels } = columnAs(column, "category");
    const { categories } = inputs[at];
    // The graph compares exactly, so give it its own spelling of a label that it knows.
    const spelled = labels.map((label) => categories?.[categoryCode(categories, label) ?? -1] ?? label);
    return (row: number): string => spelled[values[row]] ?? "";
  });
  return (rows) => ({ type: "string", data: rows.flatMap((row) => cells.map((cell) => cell(row))) });
}

function numberCutter(type: number, columns: readonly Float64Array[]): Cutter {
  return (rows) => {
    const cells = new Float64Array(rows.length * columns.length);
    columns.forEach((values, column) => {
      for (let at = 0; at < rows.length; at++) cells[at * columns.length + column] = values[rows[at]];
    });
    if (type === ElementType.double) return { type: "float64", data: cells };
    if (type === ElementType.float) return { type: "float32", data: new Float32Array(cells) };
    const whole = cells.map((value) => (Number.isFinite(value) ? Math.round(value) : 0));
    if (type === ElementType.int64) return { type: "int64", data: BigInt64Array.from(whole, BigInt) };
    if (type === ElementType.int32) return { type: "int32", data: new Int32Array(whole) };
    return { type: "bool", data: Uint8Array.from(whole, (value) => Number(value !== 0)) };
  };
}
