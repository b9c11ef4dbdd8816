import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Score } from "../lib/dock/reuse/compare";
import type { Table } from "../lib/dock/table/table";
import type { Outsider } from "../lib/lab/hetero/scenario";

const SCRIPT = join(import.meta.dirname, "hetero-baseline.py");

export const LABELS = [10, 50, 100, 200, 500, 1000, 2000];
export const countsFor = ({ own }: Outsider): number[] => LABELS.filter((count) => count <= own.rows);

/** For each user and number of labels, the scores of ridge and of LightGBM. They are kept by a hash of the script and the rows. */
export function baselines(
  users: Outsider[],
  binary: boolean,
  { python, cache }: { python: string; cache: string },
): Score[][][] {
  const cells = ({ columns }: Table): number[][] => columns.map(({ values }) => [...values]);
  const input = users
    .map((user) =>
      JSON.stringify({ own: cells(user.own), test: cells(user.test), counts: countsFor(user), binary }),
    )
    .join("\n");
  const path = join(
    cache,
    `${createHash("sha256").update(readFileSync(SCRIPT)).update(input).digest("hex")}.jsonl`,
  );
  if (!existsSync(path)) {
    const { status, stdout, stderr, error } = spawnSync(python, [SCRIPT], { input, encoding: "utf8" });
    if (status !== 0)
      throw new Error(
        `The baseline needs Python with lightgbm and scikit-learn: name it with --python.\n${stderr || error}`,
      );
    mkdirSync(cache, { recursive: true });
    writeFileSync(path, stdout);
  }
  return readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
