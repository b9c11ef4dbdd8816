import { MIN_GROUP } from "../spec/profile";
import { columnAs, findColumn, hasLabels } from "../table/columns";
import { labelOf } from "../table/label";
import type { Column, Table } from "../table/table";
import { boundInputs } from "./inputs";
import type { Model } from "./model";
import type { Signature } from "./predictor";

export interface NamesInFile {
  /** Null for words that belong to no one column. */
  column: string | null;
  names: readonly string[];
  /** Those that too few of the table's rows have for a spec to show them. */
  rare: readonly string[];
}

/** What a model file tells about its training table, beyond what a spec does. */
export interface Disclosure {
  categories: NamesInFile[];
  extremes: { column: string; least: number; greatest: number }[];
  /** Whole training rows, as a nearest-neighbour or support-vector model keeps them. */
  storedRows: number;
  /** Files beside the model in a zip. MLflow's input example is real rows. */
  otherFiles: readonly string[];
  /** The file holds rare names, or may hold rows. */
  needsConfirmation: boolean;
}

export function discloses(model: Model, signature: Signature, table: Table): Disclosure {
  const { body, otherFiles = [] } = model;
  // The signature's own category names leave the machine too.
  const inputs = boundInputs(model, signature);
  const categories = inputs.flatMap(({ categories: names }, at) => {
    const column = signature.inputs[at];
    return names ? [namesInFile(column, names, [findColumn(table, column)])] : [];
  });
  const others =
    body.kind === "graph"
      ? body.otherNames
      : inputs.flatMap(({ possibleCodes }) => [...(possibleCodes?.keys() ?? [])]);
  if (others.length > 0) {
    categories.push(
      namesInFile(
        null,
        [...new Set(others)],
        table.columns.filter(({ type }) => hasLabels(type)),
      ),
    );
  }
  const extremes = inputs.flatMap(({ range }, at) =>
    range ? [{ column: signature.inputs[at], least: range[0], greatest: range[1] }] : [],
  );
  const storedRows = body.kind === "graph" ? body.storedRows : 0;
  const needsConfirmation =
    storedRows > 0 || otherFiles.length > 0 || categories.some(({ rare }) => rare.length > 0);
  return { categories, extremes, storedRows, otherFiles, needsConfirmation };
}

function namesInFile(
  column: string | null,
  names: readonly string[],
  sources: (Column | undefined)[],
): NamesInFile {
  const counts = new Map<string, number>();
  for (const source of sources) {
    if (!source) continue;
    const { values, labels } = columnAs(source, "category");
    const rows = new Uint32Array(labels.length);
    for (const code of values) if (!Number.isNaN(code)) rows[code]++;
    labels.map(labelOf).forEach((label, code) => counts.set(label, (counts.get(label) ?? 0) + rows[code]));
  }
  return {
    column,
    names,
    rare: names.filter((name) => name !== "" && (counts.get(labelOf(name)) ?? 0) < MIN_GROUP),
  };
}
