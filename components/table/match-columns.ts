import { Refusal } from "@/lib/dock/refusal";
import { NameIndex, nameKey } from "@/lib/dock/table/names";

export interface ColumnMatch {
  /** For each wanted name, the table's column. */
  found: (string | undefined)[];
  /** For each that was not found, a sentence that names it and its nearest match. */
  missing: string[];
  /** The table's other columns. */
  extra: string[];
}

/** Finds columns by name, as the dock itself will. */
export function matchColumns(wanted: readonly string[], names: readonly string[]): ColumnMatch {
  const index = new NameIndex(names);
  const missing: string[] = [];
  const found = wanted.map((name) => {
    try {
      return names[index.require(name)];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      missing.push(error.message);
    }
  });
  const used = new Set(found);
  return { found, missing, extra: names.filter((name) => !used.has(name)) };
}

/** How many of `wanted` are among a table's name keys. Much quicker than finding the nearest match of each that it lacks. */
export function countPresent(wanted: readonly { name: string }[], keys: ReadonlySet<string>): number {
  return wanted.filter(({ name }) => keys.has(nameKey(name))).length;
}
