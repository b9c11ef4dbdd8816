import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { shuffler } from "d3-array";
import Papa from "papaparse";
import { seededRandom } from "../../dock/random";
import { remembered } from "../../dock/remembered";
import { csvLines } from "../../dock/table/write";
import type { DemoSpace, Row, Selection } from "./plan";

const tables = new Map<DemoSpace, Row[]>();

function allRows(space: DemoSpace): Row[] {
  return remembered(tables, space, () => {
    const path = createRequire(import.meta.url).resolve(`@observablehq/sample-datasets/${space.file}`);
    const { data } = Papa.parse<Row>(readFileSync(path, "utf8"), {
      header: true,
      dynamicTyping: true,
      skipEmptyLines: true,
    });
    return space.derive ? data.map(space.derive) : data;
  });
}

export function selectRows(space: DemoSpace, { passes, rows, seed }: Selection): Row[] {
  return shuffler(seededRandom(seed))(allRows(space).filter(passes)).slice(0, rows);
}

/** The space's columns and its target, as a developer would have them in a file. */
export function csvOf({ layout }: DemoSpace, rows: readonly Row[], labelled = true): string {
  const names = [...layout.columns.map(({ name }) => name), ...(labelled ? [layout.target] : [])];
  return csvLines([names, ...rows.map((row) => names.map((name) => row[name]))]);
}
