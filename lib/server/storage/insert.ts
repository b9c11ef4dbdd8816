const FEW = 8;

interface Table<Row> {
  create(query: { data: Row }): Promise<unknown>;
  createMany(query: { data: Row[] }): Promise<unknown>;
}

/** Prisma keeps the plan of a `create`, but compiles each `createMany` anew, which costs more than a few rows do. */
export async function insert<Row>(table: Table<NoInfer<Row>>, rows: Row[]): Promise<void> {
  if (rows.length > FEW) await table.createMany({ data: rows });
  else for (const data of rows) await table.create({ data });
}
