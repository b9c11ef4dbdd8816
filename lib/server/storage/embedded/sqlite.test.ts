import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createClient } from "@libsql/client";
import { expect, onTestFinished, test } from "vitest";
import { readSchema } from "../../../../scripts/build/schema.mjs";
import { startDock, temporaryFolder } from "../../../../test/support/server";
import { EMBEDDED } from "../../../../test/support/settings";
import { packageRoot } from "../../paths";
import { databaseConfig, openDatabase } from "./sqlite";
import { migrate } from "./migrate";

async function open(folder) {
  await migrate(folder);
  const db = openDatabase(folder);
  onTestFinished(() => db.$disconnect());
  return db;
}

const start = (folder?) => startDock(folder, undefined, EMBEDDED);
const addUser = (db, id) => db.user.create({ data: { id, name: id, email: id } });

test("contended transactions leak no descriptor", async () => {
  const db = await open(temporaryFolder());
  const descriptors = () => (existsSync("/dev/fd") ? readdirSync("/dev/fd").length : 0);
  await addUser(db, "0");
  const before = descriptors();
  await Promise.all(
    Array.from({ length: 100 }, () => db.$transaction(async (tx) => addUser(tx, `${await tx.user.count()}`))),
  );
  expect(await db.user.count()).toBe(101);
  expect(descriptors() - before).toBeLessThan(5);
});

test("a transaction holds the write lock from its start", async () => {
  const folder = temporaryFolder();
  const rival = createClient({ ...databaseConfig(folder), timeout: 0 });
  await (
    await open(folder)
  ).$transaction(() => expect(rival.execute("BEGIN IMMEDIATE")).rejects.toThrow("SQLITE_BUSY"));
  rival.close();
});

test("commits are synced", async () => {
  const db = await open(temporaryFolder());
  expect(await db.$queryRaw`PRAGMA synchronous`).toEqual([{ synchronous: 2 }]);
});

test("the migrations are up to date with the schema", () => {
  const read = (path) => readFileSync(join(packageRoot, "prisma", path), "utf8");
  expect(read("migrations/schema.snapshot"), "run `npm run migration -- name`").toBe(readSchema());
});

test("rebuilding a table keeps the rows that refer to it, and a failed migration leaves nothing", async () => {
  const [folder, source] = [temporaryFolder(), temporaryFolder()];
  const add = (name, sql) => writeFileSync(join(source, name), sql);
  add(
    "1.sql",
    `CREATE TABLE a (id INTEGER PRIMARY KEY); CREATE TABLE b (a REFERENCES a ON DELETE CASCADE);
     INSERT INTO a VALUES (1); INSERT INTO b VALUES (1);`,
  );
  await migrate(folder, source);
  add(
    "2.sql",
    `CREATE TABLE new_a (id INTEGER PRIMARY KEY); INSERT INTO new_a SELECT * FROM a;
     DROP TABLE a; ALTER TABLE new_a RENAME TO a;`,
  );
  add("3.sql", "DELETE FROM b; NONSENSE;");
  await expect(migrate(folder, source)).rejects.toThrow("NONSENSE");
  const db = openDatabase(folder);
  expect(await db.$queryRaw`SELECT count(*) AS n FROM b`).toEqual([{ n: 1 }]);
  await db.$disconnect();
  await expect(migrate(folder, temporaryFolder())).rejects.toThrow("newer version");
});

test("a second dock on the same folder is refused until the first stops", async () => {
  const { folder, stop } = await start();
  await expect(start(folder)).rejects.toThrow("Another dock is using");
  await stop();
  expect(await (await start(folder)).dock.db.user.count()).toBe(3);
});
