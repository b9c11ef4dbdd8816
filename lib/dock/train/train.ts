import { z } from "zod";
import type { Signature } from "../model/predictor";
import { seededRandom } from "../random";
import { Refusal } from "../refusal";
import { taskKindSchema } from "../space/layout";
import { requireColumn } from "../table/columns";
import { quoted } from "../table/names";
import type { Column, Table } from "../table/table";
import { binColumns } from "./bins";
import { bestRounds, Ensemble, type Setting } from "./ensemble";
import type { TreeShape } from "./grower";
import { Histogrammer } from "./histogram";
import { lightgbmText } from "./lightgbm-text";
import { objectiveOf } from "./objective";
import { labelledRows, stratifiedOrder, targetOf } from "./target";

export const MAX_CLASSES = 100;
const FOLDS = 5;
/** How many held-out rows decide when to stop. */
const FEWEST_WATCHED = 150;
const MOST_WATCHED = 5000;

const settingsSchema = z.object({
  target: z.string(),
  task: taskKindSchema,
  /** By default every column but the target and free text. */
  inputs: z.array(z.string()).readonly().optional(),
  /** Classes to list first, whether or not they occur. */
  classes: z.array(z.string()).readonly().optional(),
  /** Exactly this many rounds. By default, as many as help on held-out rows. */
  rounds: z.int().positive().optional(),
  leaves: z.int().min(2).max(1024).optional(),
  learningRate: z.number().positive().max(1).default(0.1),
  seed: z.int().default(0),
});
export type TrainOptions = z.input<typeof settingsSchema> & { onProgress?: (share: number) => void };

export interface TrainedModel {
  /** A model file in LightGBM's text format. */
  readonly bytes: Uint8Array;
  /** The file has no place for class names or for spaces in a column's name. */
  readonly signature: Signature;
  readonly rounds: number;
}

/** Gradient-boosted trees on the rows that have a label. */
export function trainModel(table: Table, { onProgress, ...options }: TrainOptions): TrainedModel {
  const settings = settingsSchema.parse(options);
  const columns = inputColumns(table, settings.target, settings.inputs);
  const target = targetOf(table, settings.target, settings.task, settings.classes);
  const rows = labelledRows(target);
  if (rows.length < 2)
    throw new Refusal(`Training needs at least 2 rows with a value for ${quoted(settings.target)}.`);
  if (target.classes && (target.classes.length < 2 || target.classes.length > MAX_CLASSES)) {
    const found = `${quoted(settings.target)} has ${target.classes.length}`;
    throw new Refusal(`A classifier needs 2 to ${MAX_CLASSES} classes, but ${found}.`);
  }

  const binned = binColumns(columns, table.rows);
  const objective = objectiveOf(target);
  const random = seededRandom(settings.seed);
  const shape = shapeFor(rows.length, settings.learningRate, settings.leaves);
  const setting = { table: binned, histograms: new Histogrammer(binned), objective, shape, random };

  const probes = settings.rounds ? [] : probesFor(setting, stratifiedOrder(target, rows, random));
  const rounds = settings.rounds ?? bestRounds(probes, (share) => onProgress?.(share / 2));
  // So large a table loses nothing by the rows that were held out.
  const keepProbe = probes.length > 0 && rows.length >= FOLDS * MOST_WATCHED;
  const ensemble = keepProbe ? probes[0] : new Ensemble(setting, rows, []);
  while (ensemble.rounds.length < rounds) {
    ensemble.addRound();
    onProgress?.((1 + ensemble.rounds.length / rounds) / 2);
  }
  onProgress?.(1);
  return {
    bytes: new TextEncoder().encode(
      lightgbmText(objective.name, binned.features, ensemble.start, ensemble.rounds.slice(0, rounds)),
    ),
    signature: { inputs: columns.map(({ name }) => name), classes: target.classes },
    rounds,
  };
}

function inputColumns(table: Table, targetName: string, names?: readonly string[]): Column[] {
  const target = requireColumn(table, targetName);
  const columns =
    names?.map((name) => requireColumn(table, name)) ??
    table.columns.filter((column) => column !== target && column.type !== "text");
  if (columns.includes(target))
    throw new Refusal(`${quoted(targetName)} cannot be both the target and an input.`);
  if (columns.length === 0)
    throw new Refusal(`The table has no column to predict ${quoted(targetName)} from.`);
  return columns;
}

/** Ensembles that each hold out a different fifth of the rows: one, or more when a fifth is too few. */
function probesFor(setting: Setting, order: number[]): Ensemble[] {
  const step = Math.max(FOLDS, Math.floor(order.length / MOST_WATCHED));
  const count = Math.min(FOLDS, order.length, Math.ceil((FEWEST_WATCHED * step) / order.length));
  return Array.from({ length: count }, (_, fold) => {
    const part = (watched: boolean): number[] => order.filter((_, at) => (at % step === fold) === watched);
    return new Ensemble(setting, part(false), part(true));
  });
}

function shapeFor(rows: number, learningRate: number, leaves?: number): TreeShape {
  const between = (least: number, value: number, most: number): number =>
    Math.max(least, Math.min(most, Math.round(value)));
  return {
    leaves: leaves ?? between(4, Math.sqrt(rows) / 2.5, 63),
    rowsPerLeaf: between(2, Math.sqrt(rows) / 3, 20),
    learningRate,
  };
}
