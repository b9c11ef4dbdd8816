import { z } from "zod";
import { columnNameSchema, MAX_COLUMNS, spaceColumnSchema } from "../space/layout";
import { cellOf, specTable } from "../spec/points";
import { MAX_LABEL_LENGTH, type Spec } from "../spec/spec";
import { columnAs, requireColumn } from "../table/columns";
import { Dictionary, labelOf } from "../table/label";
import type { ColumnRequest } from "../table/options";
import type { Column, Table } from "../table/table";

const labelSchema = z.string().max(MAX_LABEL_LENGTH);

/** How one of a space's columns is got from one of a user's. */
export const linkSchema = z.object({
  column: columnNameSchema,
  type: spaceColumnSchema.shape.type,
  from: columnNameSchema,
  /** The space's number is the user's times `scale`, plus `offset`. */
  scale: z.number().refine((scale) => scale !== 0, "A scale cannot be 0."),
  offset: z.number(),
  /** The user's categories with the space's name or number for each. Null when the user's column is not read as categories. */
  labels: z
    .array(z.tuple([labelSchema, labelSchema]))
    .max(10_000)
    .nullable(),
});
export type Link = z.infer<typeof linkSchema>;

export const linksSchema = z.array(linkSchema).min(1).max(MAX_COLUMNS);

function relabelled(column: Column, pairs: NonNullable<Link["labels"]>): Column {
  const names = new Map(pairs.map(([from, to]) => [labelOf(from), to]));
  const dictionary = new Dictionary();
  const codes = column.labels.map((label) => dictionary.code(names.get(labelOf(label)) ?? label));
  return { ...column, values: column.values.map((code) => codes[code] ?? NaN), labels: dictionary.labels };
}

/** Converted to 12 digits, so that 57 hundredths fall on the side of a split that 0.57 does. */
const converted = (value: number, { scale, offset }: Link): number =>
  Number((value * scale + offset).toPrecision(12));

function linkedColumn(table: Table, link: Link): Column {
  const source = requireColumn(table, link.from);
  const named = link.labels ? relabelled(columnAs(source, "category"), link.labels) : source;
  const column = { ...columnAs(named, link.type), name: link.column };
  const same = link.type !== "number" || (link.scale === 1 && link.offset === 0);
  return same ? column : { ...column, values: column.values.map((value) => converted(value, link)) };
}

/** The linked columns, in the space's names and units. */
export function linkTable(table: Table, links: readonly Link[]): Table {
  return { rows: table.rows, columns: links.map((link) => linkedColumn(table, link)) };
}

export function linkSpec(spec: Spec, links: readonly Link[]): Spec {
  const { columns } = linkTable(specTable(spec), links);
  return {
    ...spec,
    columns: links.map(({ column }) => column),
    types: links.map(({ type }) => type),
    points: spec.points.map((_, row) => columns.map((column) => cellOf(column, column.values[row]))),
  };
}

export function linkRequests(links: readonly Link[]): ColumnRequest[] {
  return links.map(({ from, type, labels }) => ({
    name: from,
    type: labels ? "category" : type,
    literal: labels?.map(([label]) => label),
  }));
}
