const FEW = 8;
/** The rows pass through Prisma's compiler, whose memory never shrinks. */
const AT_A_TIME = 500;

interface Table<Row> {
  create(query: { data: Row }): Promise<unknown>;
  createMany(query: { data: Row[] }): Promise<unknown>;
}

/** Prisma keeps the plan of a `create`, but compiles each `createMany` anew, which costs more than a few rows do. */
export async function insert<Row>(table: Table<NoInfer<Row>>, rows: Row[]): Promise<void> {
  if (rows.length <= FEW) for (const data of rows) await table.create({ data });
  else
    for (let first = 0; first < rows.length; first += AT_A_TIME)
      await table.createMany({ data: rows.slice(first, first + AT_A_TIME) });
}
