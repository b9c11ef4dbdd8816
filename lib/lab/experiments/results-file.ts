import { existsSync } from "node:fs";
import { access, constants, rename, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { Refusal } from "../../dock/refusal";
import { openFile } from "../../node/file";
import { parseResults, type Results } from "./results";

/** Null when there is no such file yet. */
export async function readResults(path: string): Promise<Results | null> {
  return existsSync(path) ? parseResults(await openFile(path), path) : null;
}

/** To be asked before the first long run, not after it. */
export async function requireWritable(path: string): Promise<void> {
  await access(dirname(path), constants.W_OK).catch(() => {
    throw new Refusal(`Cannot write ${path}: its folder is missing, or you may not write there.`);
  });
}

const rounded = (_: string, value: unknown): unknown =>
  typeof value === "number" && !Number.isInteger(value) ? Number(value.toPrecision(6)) : value;

/** Through a second file, so that an interrupted command leaves the earlier series whole. */
export async function writeResults(path: string, results: Results): Promise<void> {
  const draft = `${path}.${process.pid}.tmp`;
  await writeFile(draft, `${JSON.stringify(results, rounded)}\n`);
  await rename(draft, path);
}
