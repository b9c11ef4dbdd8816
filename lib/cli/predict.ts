import { bindModel } from "../dock/model/bind";
import { takesCodes } from "../dock/model/inputs";
import type { ClassLabel, Model } from "../dock/model/model";
import type { Predictor, Signature } from "../dock/model/predictor";
import { readModel } from "../dock/model/read";
import { inputNames, proposeClasses, proposeInputs, UnnamedInputs } from "../dock/model/signature";
import { Refusal } from "../dock/refusal";
import { type Bundle, openBundle } from "../dock/reuse/bundle";
import { prepareRun } from "../dock/reuse/prepare-run";
import { labelOf } from "../dock/table/label";
import { NameIndex, quoted } from "../dock/table/names";
import type { ReadOptions } from "../dock/table/options";
import { readTable } from "../dock/table/read";
import { openSource } from "../dock/table/sources/open";
import { openFile } from "../node/file";
import { graphRunner } from "../node/graph-runner";
import { checkNotAnInput, writePredictions, type OutputOptions } from "./predict-output";
import { readBundleOrModel } from "./reuse-files";
import { printNotes, tableOptions } from "./table-options";

interface PredictOptions extends OutputOptions {
  inputs?: string[];
  classes?: string[];
  categories?: string[];
  target?: string;
}

export async function predict(modelPath: string, tablePath: string, options: PredictOptions): Promise<void> {
  await checkNotAnInput(options.output, [modelPath, tablePath]);
  const source = await readBundleOrModel(modelPath);
  const file = await openFile(tablePath);
  const reading = tableOptions(options);
  const prepared =
    source instanceof Uint8Array
      ? await fromModel(source, file, reading, options)
      : await fromBundle(source, options);
  const { predictor, columns, notes } = prepareRun(prepared);
  await writePredictions(predictor, file, { ...reading, columns }, options, prepared.classes);
  printNotes(notes());
}

interface Prepared {
  parts: readonly { model: Model; signature: Signature }[];
  predictor: Predictor;
  classes?: ClassLabel[];
}

async function fromModel(
  bytes: Uint8Array,
  file: Blob,
  reading: ReadOptions,
  options: PredictOptions,
): Promise<Prepared> {
  const model = await readModel(bytes, { runner: graphRunner });
  const inputs = listed(options.inputs) ?? (await inputsFrom(model, file, reading, options.target));
  const signature = {
    inputs,
    categories: categoriesFrom(model, inputs, options.categories),
    classes: listed(options.classes) ?? (await classesFrom(model, file, reading, options.target)),
  };
  return {
    parts: [{ model, signature }],
    predictor: bindModel(model, signature),
    classes: typedClasses(model, signature),
  };
}

function fromBundle(bundle: Bundle, { inputs, classes }: PredictOptions): Promise<Prepared> {
  if (inputs || classes)
    throw new Refusal("--inputs and --classes are for a model file: a bundle has its own.");
  return openBundle(bundle, { runner: graphRunner });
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

/** Each list is "column=first,second,...". The table cannot stand in for one, since it may lack some categories. */
function categoriesFrom(model: Model, inputs: string[], lists: string[] = []): Signature["categories"] {
  const categories = inputs.map((): string[] | null => null);
  for (const list of lists) {
    const [name, ...labels] = list.split("=");
    const at = new NameIndex(inputs).find(name);
    if (at === undefined || !takesCodes(model, at) || labels.length === 0) {
      throw new Refusal(
        `--categories takes column=first,second,... for an input that the model knows only by codes, and not ${quoted(list)}.`,
      );
    }
    categories[at] = labels.join("=").split(",");
  }
  return categories;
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
