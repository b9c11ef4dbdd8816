import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { rollup, shuffler } from "d3-array";
import Papa from "papaparse";
import { seededRandom } from "../../dock/random";
import { remembered } from "../../dock/remembered";
import { MIN_GROUP } from "../../dock/spec/profile";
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

export function selectRows(space: DemoSpace, { passes, rows, seed, spare }: Selection): Row[] {
  const draw = (test: Selection["passes"]): Row[] =>
    shuffler(seededRandom(seed))(allRows(space).filter(test));
  const drawn = draw(passes).slice(0, rows);
  return spare ? withEveryCategory(space, drawn, draw(spare)) : drawn;
}

/** A rare category would stop an upload for a confirmation, and a missing one would bring a warning with predictions. */
function withEveryCategory({ layout }: DemoSpace, drawn: Row[], spare: Row[]): Row[] {
  const chosen = new Set(drawn);
  for (const { name } of layout.columns.filter(({ type }) => type === "category")) {
    const counts = rollup(
      chosen,
      ({ length }) => length,
      (row) => row[name],
    );
    for (const row of spare) {
      const count = counts.get(row[name]) ?? 0;
      if (count >= MIN_GROUP || chosen.has(row)) continue;
      chosen.add(row);
      counts.set(row[name], count + 1);
    }
  }
  return [...chosen];
}

/** The space's columns and its target, as a developer would have them in a file. */
export function csvOf({ layout }: DemoSpace, rows: readonly Row[]): string {
  const names = [...layout.columns.map(({ name }) => name), layout.target];
  return csvLines([names, ...rows.map((row) => names.map((name) => row[name]))]);
}
