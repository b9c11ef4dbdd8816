import { createHash } from "node:crypto";
import type { Queries } from "../storage/database";

const PAGE = 200;

export interface Table {
  name: string;
  /** The columns of its primary key. */
  key: string[];
}

type Row = Record<string, unknown>;
interface Delegate {
  findMany(query: object): Promise<Row[]>;
  createMany(rows: { data: Row[] }): Promise<unknown>;
}

const delegate = (db: Queries, { name }: Table): Delegate =>
  (db as unknown as Record<string, Delegate>)[name[0].toLowerCase() + name.slice(1)];

/** Every table of a SQLite database, each after those that it refers to. */
export async function tablesOf(sqlite: Queries): Promise<Table[]> {
  const names = async (query: Promise<unknown>): Promise<string[]> =>
    ((await query) as { name: string }[]).map(({ name }) => name);
  const tables = new Map<string, Table>();
  async function add(name: string): Promise<void> {
    if (tables.has(name)) return;
    for (const parent of await names(
      sqlite.$queryRaw`SELECT "table" AS name FROM pragma_foreign_key_list(${name})`,
    ))
      if (parent !== name) await add(parent);
    tables.set(name, {
      name,
      key: await names(sqlite.$queryRaw`SELECT name FROM pragma_table_info(${name}) WHERE pk ORDER BY pk`),
    });
  }
  for (const name of await names(
    sqlite.$queryRaw`SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'`,
  ))
    await add(name);
  return [...tables.values()];
}

async function* pagesOf(db: Queries, table: Table): AsyncIterable<Row[]> {
  const { key } = table;
  const after = (last: Row): object => ({
    OR: key.map((column, at) => ({
      ...Object.fromEntries(key.slice(0, at).map((earlier) => [earlier, last[earlier]])),
      [column]: { gt: last[column] },
    })),
  });
  for (let last: Row | undefined; ;) {
    const orderBy = key.map((column) => ({ [column]: "asc" }));
    const rows = await delegate(db, table).findMany({ where: last && after(last), orderBy, take: PAGE });
    if (rows.length === 0) return;
    yield rows;
    last = rows.at(-1);
  }
}

/** Keeps every id, and has PostgreSQL number new rows from where SQLite would have. */
export async function copyTable(sqlite: Queries, postgres: Queries, table: Table): Promise<void> {
  for await (const data of pagesOf(sqlite, table)) await delegate(postgres, table).createMany({ data });
  const counters = await sqlite.$queryRaw<
    { seq: number }[]
  >`SELECT seq FROM sqlite_sequence WHERE name = ${table.name} AND seq > 0`;
  for (const { seq } of counters)
    await postgres.$executeRaw`SELECT setval(pg_get_serial_sequence(${`"${table.name}"`}, ${table.key[0]}), ${Number(seq)})`;
}

/** It does not depend on the rows' order, since the two databases sort text differently. */
export async function digestOf(db: Queries, table: Table): Promise<{ rows: number; sum: bigint }> {
  const digest = { rows: 0, sum: 0n };
  const plain = (_: string, value: unknown): unknown =>
    value instanceof Uint8Array
      ? Buffer.from(value).toString("base64")
      : typeof value === "bigint"
        ? String(value)
        : value;
  for await (const page of pagesOf(db, table)) {
    digest.rows += page.length;
    for (const row of page)
      digest.sum += BigInt(`0x${createHash("sha256").update(JSON.stringify(row, plain)).digest("hex")}`);
  }
  return digest;
}
