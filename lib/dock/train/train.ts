import type { Signature } from "../model/predictor";
import { seededRandom } from "../random";
import { Refusal } from "../refusal";
import type { TaskKind } from "../space/layout";
import { requireColumn } from "../table/columns";
import { quoted } from "../table/names";
import type { Column, Table } from "../table/table";
import { binColumns } from "./bins";
import { bestRounds, Ensemble, type Setting } from "./ensemble";
import type { TreeShape } from "./grower";
import { Histogrammer } from "./histogram";
import { lightgbmText } from "./lightgbm-text";
import { objectiveOf } from "./objective";
import { labelledRows, stratifiedOrder, type Target, targetOf } from "./target";

const MAX_CLASSES = 100;
const FOLDS = 5;
/** How many held-out rows decide when to stop. */
const FEWEST_WATCHED = 150;
const MOST_WATCHED = 5000;

export interface Tuning {
  /** Exactly this many rounds. By default, as many as help on held-out rows. */
  rounds?: number;
  /** By default 4 to 63, by the number of rows. */
  leaves?: number;
  learningRate?: number;
  seed?: number;
  onProgress?: (share: number) => void;
}

export interface TrainOptions extends Tuning {
  target: string;
  task: TaskKind;
  /** By default every column but the target and free text. */
  inputs?: readonly string[];
}

export interface TrainedModel {
  /** A model file in LightGBM's text format. */
  readonly bytes: Uint8Array;
  /** The file has no place for class names or for spaces in a column's name. */
  readonly signature: Signature;
  readonly rounds: number;
}

/** Gradient-boosted trees on the rows that have a label. */
export function trainModel(table: Table, { target, task, inputs, ...tuning }: TrainOptions): TrainedModel {
  return fitTrees(inputColumns(table, target, inputs), targetOf(table, target, task), tuning);
}

/** As `trainModel`, for a target that is not a column. */
export function fitTrees(
  columns: readonly Column[],
  target: Target,
  { onProgress, ...settings }: Tuning,
): TrainedModel {
  const rows = labelledRows(target);
  if (rows.length < 2) throw new Refusal("Training needs at least 2 rows with a label.");
  checkClassCount(target.classes);

  const setting = settingFor(columns, target, rows.length, settings);
  const probes =
    settings.rounds !== undefined ? [] : probesFor(setting, stratifiedOrder(target, rows, setting.random));
  const rounds = settings.rounds ?? bestRounds(probes, (share) => onProgress?.(share / 2));
  // So large a table loses nothing by the rows that were held out.
  const keepProbe = probes.length > 0 && rows.length >= FOLDS * MOST_WATCHED;
  const ensemble = keepProbe ? probes[0] : new Ensemble(setting, rows, []);
  while (ensemble.rounds.length < rounds) {
    ensemble.addRound();
    onProgress?.((1 + ensemble.rounds.length / rounds) / 2);
  }
  onProgress?.(1);
  return modelOf(ensemble, rounds, columns, target);
}

/** `rows` is how many have a label. */
export function settingFor(
  columns: readonly Column[],
  target: Target,
  rows: number,
  tuning: Tuning,
): Setting {
  const table = binColumns(columns, target.values.length);
  return {
    table,
    histograms: new Histogrammer(table),
    objective: objectiveOf(target),
    shape: shapeFor(rows, tuning),
    random: seededRandom(tuning.seed ?? 0),
  };
}

/** An ensemble's first rounds as a file. */
export function modelOf(
  ensemble: Ensemble,
  rounds: number,
  columns: readonly Column[],
  target: Target,
): TrainedModel {
  const { objective, table } = ensemble.setting;
  return {
    bytes: new TextEncoder().encode(
      lightgbmText(objective.name, table.features, ensemble.start, ensemble.rounds.slice(0, rounds)),
    ),
    signature: { inputs: columns.map(({ name }) => name), classes: target.classes },
    rounds,
  };
}

export function checkClassCount(classes: readonly string[] | null): void {
  if (!classes || (classes.length >= 2 && classes.length <= MAX_CLASSES)) return;
  throw new Refusal(`Training takes 2 to ${MAX_CLASSES} classes, but the target has ${classes.length}.`);
}

export function inputColumns(table: Table, targetName: string, names?: readonly string[]): Column[] {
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

function shapeFor(rows: number, { leaves, learningRate }: Tuning): TreeShape {
  const between = (least: number, value: number, most: number): number =>
    Math.max(least, Math.min(most, Math.round(value)));
  return {
    leaves: leaves ?? between(4, Math.sqrt(rows) / 2.5, 63),
    rowsPerLeaf: between(2, Math.sqrt(rows) / 3, 20),
    // Many rows make each step reliable, so fewer and longer ones do as well.
    learningRate: learningRate ?? Math.max(0.1, Math.min(0.3, Math.sqrt(rows) / 2000)),
  };
}
