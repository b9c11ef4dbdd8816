import { range } from "d3-array";
import { listed } from "../../filter/wording";
import { detectKind } from "../../model/detect";
import { boundInputs } from "../../model/inputs";
import type { ModelFormat, ModelInput } from "../../model/model";
import { labelOf } from "../../table/label";
import type { Column } from "../../table/table";
import { PROBABILITY_FLOOR } from "../adapter";
import { blendBundle, type ModelFile, openBundle, type OpenBundle, type OpenModel } from "../bundle";
import { jointSignature } from "../members";
import { CATEGORIES, CODED_MATRIX, COLUMNS, PLAIN_MATRIX } from "./columns";
import { LIBRARIES, LINKS, MLFLOW, RUNNERS, SOFTMAX } from "./libraries";
import { type Literal, literal } from "./literal";
import { headScript, mappingScript } from "./mapping";

/** Python that predicts with one model, whose file is saved beside it as `fileName`. */
export async function modelSnippet(model: ModelFile, fileName: string): Promise<string> {
  return pythonScript(await openBundle(blendBundle([{ model, weight: 1 }])), [fileName]);
}

/** Python that gives a bundle's predictions. `paths` says where each of its parts is saved. */
export async function pythonScript(opened: OpenBundle, paths: readonly string[]): Promise<string> {
  const { bundle, trees, predictor } = opened;
  const { mapping, head, models } = bundle;
  const parts = [...opened.parts, ...(trees ? [trees] : [])];
  const { classes } =
    bundle.kind === "adapter" ? bundle.adapter : jointSignature(models.map(({ signature }) => signature));
  const base = mapping ? "mapped" : "combined";
  const labels = predictor.signature.classes;
  const formats = [...new Set(parts.map(({ model }) => model.format))].sort();
  const uses = (format: ModelFormat): boolean => formats.includes(format);
  const hasMlflow = parts.some(isMlflow);
  const hasCategories = parts
    .flatMap(({ model, signature }) => boundInputs(model, signature))
    .some((input) => input.categories ?? input.possibleCodes);
  const entries = await Promise.all(parts.map((part, at) => modelEntry(part, paths[at])));
  const hasSoftmax =
    parts.some((part) => linkOf(part) === LINKS.softmax) ||
    (classes && bundle.kind === "adapter") ||
    head?.classes;
  const standard = [
    "re",
    (uses("catboost") || uses("xgboost")) && "tempfile",
    "unicodedata",
    hasMlflow && "zipfile",
  ];
  const libraries = formats.map((format) => LIBRARIES[format]);

  const blocks = [
    `"""Needs ${listed(["pandas", ...libraries])}. Use it as:

    predict(pd.read_csv("table.csv", dtype=str, keep_default_na=False))
"""
${standard.flatMap((name) => (name ? `import ${name}` : [])).join("\n")}
from pathlib import Path

${libraries.map((name) => `import ${name}\n`).join("")}import numpy as np
import pandas as pd

FOLDER = Path(globals().get("__file__", "predict.py")).parent
CLASSES = ${literal(classes)}
${COLUMNS.trim()}`,
    (hasCategories || uses("onnx") || mapping || head) && CATEGORIES,
    formats.some((format) => format !== "onnx") && (hasCategories ? CODED_MATRIX : PLAIN_MATRIX),
    hasSoftmax && SOFTMAX,
    hasMlflow && MLFLOW,
    ...formats.map((format) => RUNNERS[format]),
    `
def outputs(model, table, classes=CLASSES):
    """One column of values, or one of probabilities for each class."""
    path = FOLDER / model["file"]
    data = ${hasMlflow ? `from_mlflow(path) if model["mlflow"] else ` : ""}path.read_bytes()
    values = np.asarray(model["run"](model, data, table), dtype=float).reshape(len(table), -1)
    if classes is None:
        return values
    if values.shape[1] == 1:
        values = np.hstack([1 - values, values])
    return pd.DataFrame(values, columns=model["classes"]).reindex(columns=classes, fill_value=0.0).to_numpy()
`,
    `MODELS = [\n${entries.join("\n")}\n]${trees ? "\nTREES = MODELS.pop()" : ""}`,
    models.length > 0 &&
      `def combined(table):\n${[...combination(opened), "return result"].map((line) => `    ${line}`).join("\n")}`,
    mapping && mappingScript(mapping),
    head && headScript(head, base, models.length > 0 ? (classes?.length ?? 1) : 0, trees !== null),
    `
def predict(table):
    """A frame with each row's prediction, and for a classifier each class's probability."""
    result = ${head ? "headed" : base}(table)
${labels ? `    classes = ${head ? literal(labels) : "CLASSES"}\n${CLASS_FRAME}` : VALUE_FRAME}
`,
  ];
  return `${blocks.flatMap((block) => (block ? block.trim() : [])).join("\n\n\n")}\n`;
}

const VALUE_FRAME = `    return pd.DataFrame({"prediction": result[:, 0]}, index=table.index)`;
const CLASS_FRAME = `    frame = pd.DataFrame(result, index=table.index, columns=[f"probability {name}" for name in classes])
    frame.insert(0, "prediction", np.array(classes, dtype=object)[result.argmax(axis=1)])
    return frame`;

const isMlflow = ({ bytes }: ModelFile): boolean => detectKind(bytes) === "zip";

function linkOf({ model: { format, body } }: OpenModel): string | undefined {
  return body.kind === "forest" && (format === "xgboost" || format === "catboost")
    ? LINKS[body.link]
    : undefined;
}

async function modelEntry(part: OpenModel, path: string): Promise<string> {
  const { model, signature } = part;
  const byColumn = (pick: (input: ModelInput) => Literal | undefined): Literal =>
    new Map(
      boundInputs(model, signature)
        .map((input, at) => [signature.inputs[at], pick(input) ?? null] as const)
        .filter(([, value]) => value),
    );
  const data: Record<string, Literal> = {
    file: path,
    mlflow: isMlflow(part),
    columns: signature.inputs,
    dates: part.dates ?? [],
    categories: byColumn(({ categories }) => categories),
    codes: byColumn(({ possibleCodes }) => possibleCodes),
    classes: signature.classes?.map(labelOf) ?? null,
    ...(model.format === "xgboost" && { all_missing: await outputOnNothing(part) }),
    ...(model.format === "onnx" && {
      labels: model.classes ?? range(model.classCount ?? 0),
      forest: model.body.kind === "forest",
    }),
  };
  const link = linkOf(part);
  const lines = [
    ...Object.entries(data).map(([key, value]) => `"${key}": ${literal(value)}`),
    `"run": run_${model.format}`,
    ...(link ? [`"link": lambda x: ${link}`] : []),
  ];
  return `    {\n${lines.map((line) => `        ${line},\n`).join("")}    },`;
}

/** The last output on a row whose every cell is missing. */
async function outputOnNothing({ predictor, signature }: OpenModel): Promise<number> {
  const columns = signature.inputs.map((name): Column => ({
    name,
    type: "number",
    values: Float64Array.of(NaN),
    labels: [],
  }));
  return (await predictor.predict({ rows: 1, columns })).at(-1)!;
}

/** Lines that set `result`. */
function combination({ bundle }: OpenBundle): string[] {
  switch (bundle.kind) {
    case "scratch":
      return [];
    case "blend":
      if (bundle.models.length === 1) return ["result = outputs(MODELS[0], table)"];
      return [
        `result = np.average([outputs(model, table) for model in MODELS], axis=0, weights=${literal(bundle.weights)})`,
      ];
    case "route":
      return [
        "*members, router = MODELS",
        `chosen = outputs(router, table, router["classes"]).argmax(axis=1)`,
        "result = np.zeros((len(table), len(CLASSES or [None])))",
        "for position in np.unique(chosen):",
        "    result[chosen == position] = outputs(members[position], table[chosen == position])",
      ];
    case "adapter": {
      const { weights, intercepts, classes } = bundle.adapter;
      const feature = classes
        ? `np.log(outputs(model, table) + ${PROBABILITY_FLOOR})`
        : "outputs(model, table)";
      return [
        `weights, intercepts = ${literal(weights)}, ${literal(intercepts)}`,
        `scores = sum(weight * ${feature} for weight, model in zip(weights, MODELS))`,
        `result = ${classes ? "softmax(scores + intercepts)" : "scores + intercepts"}`,
      ];
    }
  }
}
