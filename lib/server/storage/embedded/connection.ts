import Sqlite from "libsql";
import { LRUCache } from "lru-cache";

/** Longer ones insert many rows at once, and seldom come again. */
const LONGEST_KEPT = 4000;

/** The parts of a libsql result that Prisma's adapter reads. */
export interface Rows {
  columns: string[];
  columnTypes: string[];
  rows: unknown[][];
  rowsAffected: number;
}

interface Prepared extends Pick<Rows, "columns" | "columnTypes"> {
  statement: Sqlite.Statement<[unknown[]]>;
}

function toSql(value: unknown): unknown {
  // SQLite would store NaN as null.
  if (typeof value === "number" && !Number.isFinite(value)) throw new RangeError(`Cannot store ${value}.`);
  return typeof value === "boolean" ? Number(value) : value;
}

/**
 * One connection that keeps its prepared statements. libsql's own client prepares each anew and defines every
 * cell of a result as a property, which together cost more than most of our queries do.
 */
export class Connection {
  private readonly sqlite: Sqlite.Database;
  private readonly prepared = new LRUCache<string, Prepared>({ max: 500 });

  constructor(file: string, timeout: number) {
    this.sqlite = new Sqlite(file, { timeout });
  }

  /** For statements that take no values and give no rows. */
  run(sql: string): void {
    this.sqlite.exec(sql);
  }

  query(sql: string, values: unknown[] = []): Rows {
    const { statement, ...head } = this.prepared.get(sql) ?? this.prepare(sql);
    const args = values.map(toSql);
    if (head.columns.length === 0) return { ...head, rows: [], rowsAffected: statement.run(args).changes };
    const rows = statement.all(args) as unknown[][];
    for (const row of rows)
      for (let at = 0; at < row.length; at++) {
        const cell = row[at];
        if (cell instanceof Buffer) row[at] = cell.buffer;
      }
    return { ...head, rows, rowsAffected: 0 };
  }

  close(): void {
    this.prepared.clear();
    this.sqlite.close();
  }

  private prepare(sql: string): Prepared {
    // Unlike PostgreSQL, SQLite takes a backslash in a pattern as an escape only when told to.
    const escaped = sql.replace(/ LIKE \('%' \|\| \? \|\| '%'\)/g, "$& ESCAPE '\\'");
    const statement = this.sqlite.prepare<[unknown[]]>(escaped);
    const columns = statement.columns();
    const prepared = {
      statement: columns.length > 0 ? statement.raw() : statement,
      columns: columns.map(({ name }) => name),
      columnTypes: columns.map(({ type }) => type ?? ""),
    };
    if (sql.length <= LONGEST_KEPT) this.prepared.set(sql, prepared);
    return prepared;
  }
}
