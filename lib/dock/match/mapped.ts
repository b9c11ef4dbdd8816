import { range, sum, variance } from "d3-array";
import { z } from "zod";
import type { Predictor } from "../model/predictor";
import { weightedSum } from "../reuse/blend";
import { takeRows } from "../table/rows";
import type { Table } from "../table/table";
import { donorsSchema, Filler } from "./filler";
import { linksSchema, linkTable } from "./mapping";

/** How a user's table becomes a space's: by links, and from the donors where there is none. */
export const mappingSchema = z.object({ links: linksSchema, donors: donorsSchema });
export type Mapping = z.infer<typeof mappingSchema>;

export const fillerOf = ({ links, donors }: Mapping): Filler =>
  new Filler(
    donors,
    links.map(({ column }) => column),
  );

/** One run for all the ways of filling in a table, since a model is slow to start on small ones. */
async function outputsOn(predictor: Predictor, tables: readonly Table[]): Promise<Float64Array[]> {
  const { rows, columns } = tables[0];
  const stacked = columns.map((column, at) => {
    const values = new Float64Array(rows * tables.length);
    tables.forEach((table, draw) => values.set(table.columns[at].values, draw * rows));
    return { ...column, values };
  });
  const outputs = await predictor.predict({ rows: rows * tables.length, columns: stacked });
  const size = outputs.length / tables.length;
  return tables.map((_, draw) => outputs.subarray(draw * size, (draw + 1) * size));
}

const meanOf = (draws: readonly Float64Array[]): Float64Array =>
  weightedSum(
    draws,
    draws.map(() => 1 / draws.length),
  );

/** A space's predictor for a user's columns. It averages over the ways of filling in what they lack. */
export function mappedBy(mapping: Mapping, predictor: Predictor): Predictor {
  const filler = fillerOf(mapping);
  return {
    signature: { inputs: mapping.links.map(({ from }) => from), classes: predictor.signature.classes },
    predict: async (table) =>
      meanOf(await outputsOn(predictor, filler.fill(linkTable(table, mapping.links)))),
  };
}

const SAMPLED_ROWS = 200;
const MOST_NAMED = 12;

/** Shares of the variance of a model's outputs that come from not knowing the filled columns. */
export interface Dependence {
  share: number;
  /** Each one's alone, greatest first. */
  columns: { column: string; share: number }[];
}

export async function dependenceOn(
  mapping: Mapping,
  predictor: Predictor,
  table: Table,
): Promise<Dependence> {
  const filler = fillerOf(mapping);
  if (filler.gaps.length === 0) return { share: 0, columns: [] };
  const count = Math.min(SAMPLED_ROWS, table.rows);
  const rows = range(count).map((at) => Math.floor((at * table.rows) / count));
  const filled = filler.fill(linkTable(takeRows(table, rows), mapping.links));
  const width = predictor.signature.classes?.length ?? 1;
  const within = (draws: Float64Array[]): number =>
    sum(range(count * width), (at) => variance(draws, (draw) => draw[at])) / count;

  const draws = await outputsOn(predictor, filled);
  const centres = meanOf(draws);
  const between = sum(range(width), (label) => variance(rows, (_, row) => centres[row * width + label]));
  const total = within(draws) + between || 1;
  const columns: Dependence["columns"] = [];
  for (const {
    column: { name },
  } of filler.gaps.length <= MOST_NAMED ? filler.gaps : []) {
    const varied = filled.map((draw) => ({
      ...draw,
      columns: draw.columns.map((column, at) => (column.name === name ? column : filled[0].columns[at])),
    }));
    columns.push({ column: name, share: Math.min(1, within(await outputsOn(predictor, varied)) / total) });
  }
  return { share: within(draws) / total, columns: columns.sort((a, b) => b.share - a.share) };
}
