import { join } from "node:path";
import { groups, range, shuffler } from "d3-array";
import { z } from "zod";
import { type Random, seededRandom } from "../../dock/random";
import { type TaskKind, taskKindSchema } from "../../dock/space/layout";
import { requireColumn } from "../../dock/table/columns";
import { readTable } from "../../dock/table/read";
import { concatTables, takeRows } from "../../dock/table/rows";
import type { Column, Table } from "../../dock/table/table";
import { openFile } from "../../node/file";
import type { Split } from "../corpus";
import { drawFeatures, type Feature, recorded } from "./feature-space";

const ROWS_PER_PART = 1000;
/** Of each part's rows. Users have the rest, which no model has seen. */
const SHARES = { train: 0.55, holdout: 0.05 };

const listSchema = z.record(z.string(), z.object({ task: taskKindSchema, target: z.string() }));

/** A public table in parts, such as stations or months. */
export interface Scenario {
  name: string;
  task: TaskKind;
  target: string;
  features: Column[];
  parts: Record<Split, Table[]>;
}

export async function listScenarios(folder: string): Promise<z.infer<typeof listSchema>> {
  return listSchema.parse(JSON.parse(await (await openFile(join(folder, "scenarios.json"))).text()));
}

/** Reads NAME.parquet, whose column `part` says which part each row is of. */
export async function openScenario(folder: string, name: string, seed: number): Promise<Scenario> {
  const { task, target } = (await listScenarios(folder))[name];
  const table = await readTable(await openFile(join(folder, `${name}.parquet`)));
  const part = requireColumn(table, "part");
  const shuffle = shuffler(seededRandom(seed));
  const members = groups(range(table.rows), (row) => part.values[row]).map(([, rows]) =>
    shuffle(rows).slice(0, ROWS_PER_PART),
  );
  const between = (from: number, to: number): Table[] =>
    members.map((rows) => takeRows(table, rows.slice(from * rows.length, to * rows.length)));
  const held = SHARES.train + SHARES.holdout;
  return {
    name,
    task,
    target,
    features: takeRows(table, members.flat()).columns.filter(
      ({ name }) => name !== target && name !== part.name,
    ),
    parts: { train: between(0, SHARES.train), holdout: between(SHARES.train, held), test: between(held, 1) },
  };
}

/** From one part to half of them, as in the filtering paper. */
export function drawParts({ parts: { train } }: Scenario, random: Random): number[] {
  return shuffler(random)(range(train.length)).slice(0, 1 + Math.floor((random() * train.length) / 2));
}

const MOST_LABELS = 2000;
const TEST = { share: 0.25, most: 1000 };

/** Somebody with columns of their own. */
export interface Outsider {
  features: Feature[];
  /** The rows that they may have labels for, in a random order. */
  own: Table;
  /** Those on which predictions are scored. */
  test: Table;
}

export function drawOutsider(scenario: Scenario, seed: number): Outsider {
  const random = seededRandom(seed);
  const features = drawFeatures(scenario.features, random);
  const rows = concatTables(drawParts(scenario, random).map((part) => scenario.parts.test[part]));
  const order = shuffler(random)(range(rows.rows));
  const cut = Math.min(TEST.most, Math.ceil(TEST.share * rows.rows));
  const take = (from: number, to: number): Table =>
    recorded(takeRows(rows, order.slice(from, to)), features, scenario.target);
  return { features, own: take(cut, cut + MOST_LABELS), test: take(0, cut) };
}
