import { bindModel } from "../dock/model/bind";
import { categoryCode } from "../dock/model/inputs";
import type { ClassLabel, Model } from "../dock/model/model";
import type { Predictor, Signature } from "../dock/model/predictor";
import { readModel } from "../dock/model/read";
import {
  columnRequests,
  inputNames,
  proposeClasses,
  proposeInputs,
  UnnamedInputs,
} from "../dock/model/signature";
import { Refusal } from "../dock/refusal";
import { requireColumn } from "../dock/table/columns";
import { labelOf } from "../dock/table/label";
import { quoted } from "../dock/table/names";
import type { ReadOptions } from "../dock/table/options";
import { readTable } from "../dock/table/read";
import { openSource } from "../dock/table/sources/open";
import { openFile } from "../node/file";
import { graphRunner } from "../node/graph-runner";
import { readModelFile } from "../node/model-file";
import { writePredictions, type OutputOptions } from "./predict-output";
import { printNotes, tableOptions } from "./table-options";

interface PredictOptions extends OutputOptions {
  inputs?: string[];
  classes?: string[];
  target?: string;
}

export async function predict(modelPath: string, tablePath: string, options: PredictOptions): Promise<void> {
  const model = await readModel(await readModelFile(modelPath), { runner: graphRunner });
  const file = await openFile(tablePath);
  const reading = tableOptions(options);
  const signature = {
    inputs: listed(options.inputs) ?? (await inputsFrom(model, file, reading, options.target)),
    classes: listed(options.classes) ?? (await classesFrom(model, file, reading, options.target)),
  };
  const unseen = new Map<string, string>();
  const predictor = noting(unseen, model, bindModel(model, signature));
  const columns = columnRequests(model, signature);
  await writePredictions(predictor, file, { ...reading, columns }, options, typedClasses(model, signature));
  printNotes(
    [...unseen].map(
      ([column, label]) =>
        `Column ${quoted(column)} has categories that the model never saw, such as ${quoted(label)}.`,
    ),
  );
}

/** Takes "a b c" and "a,b,c" alike. */
function listed(words: string[] | undefined): string[] | undefined {
  return words?.length === 1 ? words[0].split(",") : words;
}

async function inputsFrom(
  model: Model,
  file: Blob,
  reading: ReadOptions,
  target?: string,
): Promise<string[]> {
  const { names, rowNumbers } = await openSource(file, reading);
  if (inputNames(model)) return proposeInputs(model, names);
  try {
    const inputs = proposeInputs(
      model,
      names.filter((_, position) => !rowNumbers.has(position)),
      target,
    );
    printNotes([
      `The model file has no column names, so it gets these in order: ${inputs.map(quoted).join(", ")}.`,
    ]);
    return inputs;
  } catch (error) {
    if (!(error instanceof UnnamedInputs)) throw error;
    throw new Refusal(
      `${error.message} List its columns in order with --inputs, or leave one out with --target.`,
    );
  }
}

async function classesFrom(
  model: Model,
  file: Blob,
  reading: ReadOptions,
  target?: string,
): Promise<string[] | null> {
  if (target === undefined || model.task === "regression") return proposeClasses(model);
  const { columns } = await readTable(file, {
    ...reading,
    columns: [{ name: target, type: "category" }],
    only: true,
  });
  return proposeClasses(model, columns[0]);
}

/** The file's own labels keep their JSON type. */
function typedClasses({ classes }: Model, signature: Signature): ClassLabel[] | undefined {
  return signature.classes?.map(
    (label, at) => [classes?.[at] ?? at].find((own) => labelOf(own) === label) ?? label,
  );
}

/** Records one category of each column that the model does not know, since a misspelling would pass in silence. */
function noting(
  unseen: Map<string, string>,
  { inputs }: Model,
  { signature, predict }: Predictor,
): Predictor {
  return {
    signature,
    predict(table) {
      inputs.forEach(({ categories }, at) => {
        const { name, labels } = requireColumn(table, signature.inputs[at]);
        const label = categories && labels.find((label) => categoryCode(categories, label) === undefined);
        if (label) unseen.set(name, label);
      });
      return predict(table);
    },
  };
}
