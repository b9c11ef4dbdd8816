import { mean, median, sum } from "d3-array";
import { columnAs, requireColumn } from "../../table/columns";
import { labelOf } from "../../table/label";
import { quoted } from "../../table/names";
import { inputValues, takesCodes } from "../inputs";
import type { Signature } from "../predictor";
import { categoryLists, inputNames } from "../signature";
import { searchColumnOrder } from "./column-order";
import { matchGreedily } from "./matching";
import type { Rehearsal } from "./rehearsal";
import { cutting, sortedValues, thresholdsByInput } from "../thresholds";

export interface Cause {
  kind: "column-order" | "category-codes" | "class-labels" | "units" | "unknown";
  message: string;
  /** A signature with which the model does beat the constant. */
  signature?: Signature;
}

type Diagnosis = (
  rehearsal: Rehearsal,
  signature: Signature,
  outputs: Float64Array,
) => Promise<Cause | null> | Cause | null;

/** A repair must get under this share of the constant's loss, since among many tries one wins by luck. */
const CONVINCING = 0.9;
/** Outputs that explain this share of the target's variance are right, but for their scale. */
const EXPLAINED = 0.5;
/** Thresholds that cut a column less evenly than this were not learned on it. */
const BARELY_CUT = 0.15;
const ENOUGH_THRESHOLDS = 5;

const listed = (names: readonly string[]): string =>
  names.slice(0, 8).map(quoted).join(", ") + (names.length > 8 ? "..." : "");
const rounded = (value: number | undefined): string => String(Number(value?.toPrecision(3)));

const unknownCategories: Diagnosis = ({ model, table }, { inputs }) => {
  for (const [at, input] of model.inputs.entries()) {
    if (!input.categories) continue;
    const column = requireColumn(table, inputs[at]);
    const present = (values: Float64Array): number => sum(values, (value) => Number(!Number.isNaN(value)));
    if (2 * present(inputValues(input, column)) >= present(column.values)) continue;
    const message =
      `The category codes differ. The model knows ${quoted(inputs[at])} as ${listed(input.categories)}, ` +
      `but the table has ${listed(columnAs(column, "category").labels)}.`;
    return { kind: "category-codes", message };
  }
  return null;
};

const classLabels: Diagnosis = (rehearsal, signature, outputs) => {
  const { values, classes: labels } = rehearsal.truth;
  const { classes } = signature;
  if (!classes || !labels) return null;
  const width = classes.length;
  if (labels.length === width) {
    // How much more than its usual probability each output gives to the rows of each label.
    const totals = new Float64Array(width * width);
    const counts = new Float64Array(width);
    values.forEach((label, row) => {
      counts[label]++;
      for (let output = 0; output < width; output++)
        totals[output * width + label] += outputs[row * width + output];
    });
    const usual = classes.map(
      (_, output) => sum(totals.subarray(output * width, (output + 1) * width)) / values.length,
    );
    const matches = matchGreedily(
      width,
      width,
      (output, label) => totals[output * width + label] / counts[label] - usual[output],
    );
    const repaired = { ...signature, classes: matches.map((label) => labels[label]) };
    if (rehearsal.loss(outputs, repaired) < CONVINCING * rehearsal.constantLoss) {
      const message = `The class labels look mixed up. The model does well if its classes are, in order, ${listed(repaired.classes)}.`;
      return { kind: "class-labels", message, signature: repaired };
    }
  }
  const known = new Set(classes.map(labelOf));
  if (mean(values, (label) => Number(known.has(labels[label])))! > 0.5) return null;
  return {
    kind: "class-labels",
    message: `The class labels differ. The model has ${listed(classes)}, but the table has ${listed(labels)}.`,
  };
};

const targetUnits: Diagnosis = ({ truth: { values, classes }, target }, _, outputs) => {
  if (classes) return null;
  const explained =
    Math.max(correlation(outputs, values), correlation(outputs, values.map(Math.log1p)) || 0) ** 2;
  if (!(explained > EXPLAINED)) return null;
  const message =
    `The units of ${quoted(target)} look different. The predictions follow it, but they are about ${rounded(median(outputs))} ` +
    `where it is about ${rounded(median(values))}. Was the model trained on a scaled target, or on its logarithm?`;
  return { kind: "units", message };
};

const columnOrder: Diagnosis = async (rehearsal, signature) => {
  if (inputNames(rehearsal.model)) return null;
  const repaired = await searchColumnOrder(rehearsal, signature);
  if (!(await convinces(rehearsal, repaired))) return null;
  const message = `The column order looks wrong. The model does better with ${listed(repaired.inputs)}.`;
  return { kind: "column-order", message, signature: repaired };
};

const inputUnits: Diagnosis = ({ model, table }, { inputs }) => {
  for (const [at, thresholds] of thresholdsByInput(model).entries()) {
    const sorted = sortedValues(requireColumn(table, inputs[at]));
    if (
      thresholds.length < ENOUGH_THRESHOLDS ||
      sorted.length === 0 ||
      cutting(thresholds, sorted) > BARELY_CUT
    )
      continue;
    const message =
      `The units of ${quoted(inputs[at])} look different. The model splits it at about ${rounded(median(thresholds))}, ` +
      `but the table's values are about ${rounded(median(sorted))}. Was it scaled before training?`;
    return { kind: "units", message };
  }
  return null;
};

const bareCodes: Diagnosis = async (rehearsal, signature) => {
  const { model, table } = rehearsal;
  const coded = signature.inputs.filter((_, at) => takesCodes(model, at));
  if (coded.length === 0) return null;
  const repaired = { ...signature, categories: categoryLists(model, signature.inputs, table) };
  const cause = {
    kind: "category-codes",
    message: `The file holds no category names for ${listed(coded)}.`,
  } as const;
  return (await convinces(rehearsal, repaired))
    ? {
        ...cause,
        message: `${cause.message} The model does well if their category codes are 0, 1, 2... in sorted order.`,
        signature: repaired,
      }
    : { ...cause, message: `${cause.message} Check that the table has the category codes used in training.` };
};

async function convinces(rehearsal: Rehearsal, signature: Signature): Promise<boolean> {
  return (await rehearsal.lossWith(signature)) < CONVINCING * rehearsal.constantLoss;
}

/** Why a model does no better than a constant: the surest signs first. */
export async function likelyCause(
  rehearsal: Rehearsal,
  signature: Signature,
  outputs: Float64Array,
): Promise<Cause> {
  for (const diagnose of [unknownCategories, classLabels, targetUnits, columnOrder, inputUnits, bareCodes]) {
    const cause = await diagnose(rehearsal, signature, outputs);
    if (cause) return cause;
  }
  const suspects = inputNames(rehearsal.model) ? "units" : "column order and units";
  const weights = signature.classes ? " Class weights also skew a model's probabilities." : "";
  return {
    kind: "unknown",
    message: `No cause stands out. Check that the table has the ${suspects} used in training.${weights}`,
  };
}

function correlation(a: Float64Array, b: Float64Array): number {
  const [centreA, centreB] = [mean(a)!, mean(b)!];
  const product = sum(a, (value, row) => (value - centreA) * (b[row] - centreB));
  return (
    product / Math.sqrt(sum(a, (value) => (value - centreA) ** 2) * sum(b, (value) => (value - centreB) ** 2))
  );
}
