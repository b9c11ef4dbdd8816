import { deviation, range, shuffler } from "d3-array";
import type { Random } from "../../dock/random";
import { requireColumn } from "../../dock/table/columns";
import type { Column, Table } from "../../dock/table/table";
import { SPELLINGS } from "./spellings";

/** The chances that a column is dropped, renamed, and (unless it holds codes) rescaled. */
const CHANCE = { dropped: 0.15, renamed: 0.7, rescaled: 0.3 };
const MOST_CODES = 32;

/** One team's way of recording a scenario's rows. */
export interface Feature {
  name: string;
  /** The scenario's column that it is, in whatever units. Null for a derived one. */
  source: string | null;
  values(table: Table): Float64Array;
}

const STYLES: ((words: string[]) => string)[] = [
  (words) => words.join("_"),
  (words) => words.join(" "),
  (words) => words.join("-").toUpperCase(),
  (words) => words.map((word) => word[0].toUpperCase() + word.slice(1)).join(""),
];

const DERIVED: [string, (a: number, b: number) => number][] = [
  ["interaction", (a, b) => a * b],
  ["contrast", (a, b) => a - b],
  ["magnitude", (a, b) => Math.log1p(Math.hypot(a, b))],
];

/** Renames, rescales, drops and derives columns at random. `columns` are the scenario's features, with all their rows. */
export function drawFeatures(columns: readonly Column[], random: Random): Feature[] {
  const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)];
  const style = pick(STYLES);
  const of = (table: Table, { name }: Column): Float64Array => requireColumn(table, name).values;
  const measures = columns.filter(({ values }) => new Set(values).size > MOST_CODES);
  const surely = pick(columns);
  const kept = columns.filter(
    (column) => column !== surely && random() >= CHANCE.dropped - 1 / columns.length,
  );

  const own = kept.map((column): Feature => {
    const spelling = random() < CHANCE.renamed ? pick(SPELLINGS[column.name] ?? [column.name]) : column.name;
    const factor = Math.exp(4 * random() - 2);
    const changes = [
      [pick([0.001, 0.01, 0.1, 10, 100, 1000]), 0],
      [factor, 0],
      [factor, (4 * random() - 2) * factor * deviation(column.values)!],
    ];
    const [scale, offset] = measures.includes(column) && random() < CHANCE.rescaled ? pick(changes) : [1, 0];
    return {
      name: style(spelling.split(" ")),
      source: column.name,
      values: (table) => of(table, column).map((value) => Number((value * scale + offset).toPrecision(7))),
    };
  });
  const derived = range(1 + Math.floor(2 * random())).map((): Feature => {
    const [a, b] = shuffler(random)([...(measures.length > 1 ? measures : columns)]);
    const [word, combine] = pick(DERIVED);
    const [unitA, unitB] = [a, b].map(({ values }) => deviation(values) || 1);
    return {
      name: style([word, String(Math.floor(1e6 * random()))]),
      source: null,
      values: (table) =>
        of(table, a).map((value, row) =>
          Number(combine(value / unitA, of(table, b)[row] / unitB).toFixed(4)),
        ),
    };
  });
  return shuffler(random)([...own, ...derived]);
}

/** The rows as that team has them, with the target last. */
export function recorded(table: Table, features: readonly Feature[], target: string): Table {
  const columns = features.map(({ name, values }): Column => ({
    name,
    type: "number",
    values: values(table),
    labels: [],
  }));
  return { rows: table.rows, columns: [...columns, requireColumn(table, target)] };
}
