import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root, sources } from "./tools.mjs";

export const forPostgres = (schema) => schema.replace('provider = "sqlite"', 'provider = "postgresql"');

/** The files of prisma/schema as one text. */
export function readSchema() {
  return sources("prisma/schema")
    .map((file) => readFileSync(join(root, file), "utf8"))
    .join("\n");
}
