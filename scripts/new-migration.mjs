// `npm run migration -- what-changed` writes the SQL, for each database, that takes the last migrated schema to the present one.
// It uses the WebAssembly build of Prisma's schema engine, since the usual one is a download.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { forPostgres, readSchema } from "./build/schema.mjs";
import { root } from "./build/tools.mjs";

const name = process.argv[2];
if (!/^[a-z0-9-]+$/.test(name ?? "")) {
  console.error("Name the migration: npm run migration -- what-changed");
  process.exit(1);
}

async function loadEngines() {
  const folder = join(root, "node_modules/@prisma/schema-engine-wasm");
  const glue = await import(pathToFileURL(join(folder, "schema_engine_bg.js")).href);
  const bytes = readFileSync(join(folder, "schema_engine_bg.wasm"));
  const { instance } = await WebAssembly.instantiate(bytes, { "./schema_engine_bg.js": glue });
  glue.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
  // Comparing two schemas asks nothing of a database.
  const { bindMigrationAwareSqlAdapterFactory } = await import("@prisma/driver-adapter-utils");
  const { PrismaLibSql } = await import("@prisma/adapter-libsql");
  const { PrismaPg } = await import("@prisma/adapter-pg");
  const engineFor = (adapter) =>
    glue.SchemaEngine.new({ datamodels: undefined }, () => {}, bindMigrationAwareSqlAdapterFactory(adapter));
  // The engine asks PostgreSQL for its version as it starts, and does without an answer.
  const silent = new PrismaPg({});
  const connect = silent.connect.bind(silent);
  silent.connect = async () =>
    Object.assign(await connect(), {
      queryRaw: async () => ({ columnNames: [], columnTypes: [], rows: [] }),
      executeRaw: async () => 0,
    });
  return {
    sqlite: await engineFor(new PrismaLibSql({ url: ":memory:" })),
    postgres: await engineFor(silent),
  };
}

const migrations = join(root, "prisma/migrations");
const [migrated, present] = [join(migrations, "schema.snapshot"), readSchema()];
const engines = await loadEngines();
const number = readdirSync(migrations).filter((file) => file.endsWith(".sql")).length + 1;

for (const [engine, folder, adapt] of [
  [engines.sqlite, migrations, (schema) => schema],
  [engines.postgres, join(migrations, "postgres"), forPostgres],
]) {
  const side = (schema) => ({
    tag: "schemaDatamodel",
    files: [{ path: "schema.prisma", content: adapt(schema) }],
  });
  const { stdout: sql } = await engine.diff({
    from: existsSync(migrated) ? side(readFileSync(migrated, "utf8")) : { tag: "empty" },
    to: side(present),
    script: true,
    exitCode: null,
    filters: { externalTables: [], externalEnums: [] },
  });
  if (sql.includes("This is an empty migration")) continue;
  const path = join(folder, `${String(number).padStart(4, "0")}-${name}.sql`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(path, sql);
  console.log(`Wrote ${path}. Read it before you commit it.`);
}
writeFileSync(migrated, present);
