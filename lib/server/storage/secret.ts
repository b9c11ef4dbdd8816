import { randomBytes } from "node:crypto";
import type { Database } from "./database";

/** The key that signs sessions, made at the first start. It is in the database so that every process has it. */
export async function readSecret(db: Database): Promise<string> {
  const create = { name: "sessions", value: randomBytes(32).toString("hex") };
  const where = { name: create.name };
  return (await db.$transaction((tx) => tx.secret.upsert({ where, create, update: {} }))).value;
}
