// `npm run migration -- what-changed` writes the SQL that takes the last migrated schema to the present one.
// It uses the WebAssembly build of Prisma's schema engine, since the usual one is a download.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { readSchema } from "./build/schema.mjs";
import { root } from "./build/tools.mjs";

const name = process.argv[2];
if (!/^[a-z0-9-]+$/.test(name ?? "")) {
  console.error("Name the migration: npm run migration -- what-changed");
  process.exit(1);
}

async function loadEngine() {
  const folder = join(root, "node_modules/@prisma/schema-engine-wasm");
  const glue = await import(pathToFileURL(join(folder, "schema_engine_bg.js")).href);
  const bytes = readFileSync(join(folder, "schema_engine_bg.wasm"));
  const { instance } = await WebAssembly.instantiate(bytes, { "./schema_engine_bg.js": glue });
  glue.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
  // Comparing two schemas asks nothing of a database.
  const { bindMigrationAwareSqlAdapterFactory } = await import("@prisma/driver-adapter-utils");
  const { PrismaLibSql } = await import("@prisma/adapter-libsql");
  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaLibSql({ url: ":memory:" }));
  return glue.SchemaEngine.new({ datamodels: undefined }, () => {}, adapter);
}

const side = (content) => ({ tag: "schemaDatamodel", files: [{ path: "schema.prisma", content }] });

const migrations = join(root, "prisma/migrations");
const [migrated, present] = [join(migrations, "schema.snapshot"), readSchema()];
const engine = await loadEngine();
const { stdout: sql } = await engine.diff({
  from: existsSync(migrated) ? side(readFileSync(migrated, "utf8")) : { tag: "empty" },
  to: side(present),
  script: true,
  exitCode: null,
  filters: { externalTables: [], externalEnums: [] },
});

if (sql.includes("This is an empty migration")) {
  console.log("The tables have not changed.");
} else {
  const number = readdirSync(migrations).filter((file) => file.endsWith(".sql")).length + 1;
  const path = join(migrations, `${String(number).padStart(4, "0")}-${name}.sql`);
  writeFileSync(path, sql);
  console.log(`Wrote ${path}. Read it before you commit it.`);
}
writeFileSync(migrated, present);
