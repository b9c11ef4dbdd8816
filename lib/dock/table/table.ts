export type ColumnType = "number" | "category" | "date" | "text";

export interface Column {
  readonly name: string;
  readonly type: ColumnType;
  /** The number, milliseconds since 1970 UTC for a date, or an index into `labels`. NaN is missing. */
  readonly values: Float64Array;
  /** The distinct cells of a category or text column; empty for the other types. */
  readonly labels: readonly string[];
}

/** Typed columns of equal length. Nothing changes a table once it is made. */
export interface Table {
  readonly rows: number;
  readonly columns: readonly Column[];
}
