import { Refusal } from "../refusal";
import { booleanNumber, cellText, Dictionary } from "./label";
import { NameIndex, quoted } from "./names";
import { plainNumber } from "./numbers";
import type { Column, ColumnType, Table } from "./table";

/** A cell cannot be turned into the type that is needed. */
export class UnreadableCell extends Refusal {}

const indexes = new WeakMap<readonly Column[], NameIndex>();

function indexOf({ columns }: Table): NameIndex {
  let index = indexes.get(columns);
  if (!index) indexes.set(columns, (index = new NameIndex(columns.map((column) => column.name))));
  return index;
}

/** The column of that exact name, or else the only one that differs in letter case and spacing alone. */
export function findColumn(table: Table, name: string): Column | undefined {
  const position = indexOf(table).find(name);
  return position === undefined ? undefined : table.columns[position];
}

/** As `findColumn`, but throws a `MissingColumn` refusal that names the nearest match. */
export function requireColumn(table: Table, name: string): Column {
  return table.columns[indexOf(table).require(name)];
}

export function hasLabels(type: ColumnType): boolean {
  return type === "category" || type === "text";
}

/** The same cells as another type. As numbers, true is 1 and a date is its milliseconds since 1970. */
export function columnAs(column: Column, type: ColumnType): Column {
  if (column.type === type) return column;
  if (hasLabels(column.type) === hasLabels(type)) return { ...column, type };
  return hasLabels(type) ? asLabels(column, type) : asValues(column, type);
}

function asLabels(column: Column, type: ColumnType): Column {
  const dictionary = new Dictionary();
  const values = column.values.map((_, row) => {
    const text = cellText(column, row);
    return text === null ? NaN : dictionary.code(text);
  });
  return { name: column.name, type, values, labels: dictionary.labels };
}

function asValues({ name, values, labels }: Column, type: ColumnType): Column {
  const read = labels.map((label) => {
    const value = plainNumber(label);
    return type === "date" ? NaN : Number.isNaN(value) ? booleanNumber(label) : value;
  });
  const converted = values.map((code) => {
    if (Number.isNaN(code)) return NaN;
    if (!Number.isNaN(read[code])) return read[code];
    throw new UnreadableCell(
      `Column ${quoted(name)} must hold ${type}s, but it holds ${quoted(labels[code])}.`,
    );
  });
  return { name, type, values: converted, labels: [] };
}
