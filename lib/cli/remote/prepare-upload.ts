import { range } from "d3-array";
import { bindModel } from "../../dock/model/bind";
import type { Model } from "../../dock/model/model";
import type { Predictor, Signature } from "../../dock/model/predictor";
import { readModel } from "../../dock/model/read";
import {
  inputNames,
  proposeCategories,
  proposeClasses,
  proposeInputs,
  UnnamedInputs,
} from "../../dock/model/signature";
import { categoryRequests, obstaclesTo } from "../../dock/model/space-rules";
import { Refusal } from "../../dock/refusal";
import type { Layout } from "../../dock/space/layout";
import { proposeColumns } from "../../dock/spec/propose";
import type { Spec } from "../../dock/spec/spec";
import { findColumn, requireColumn } from "../../dock/table/columns";
import { NameIndex } from "../../dock/table/names";
import type { ColumnRequest } from "../../dock/table/options";
import type { FileTable } from "../../dock/table/read";
import { takeRows } from "../../dock/table/rows";
import { openSource } from "../../dock/table/sources/open";
import { openFile } from "../../node/file";
import { graphRunner } from "../../node/graph-runner";
import { tableOptions } from "../table-options";
import { checkConcerns, type Consent } from "./concerns";
import type { RemoteSpace } from "./spaces";
import { categoriesOf, readSample, specOf } from "./tables";

export interface PrepareOptions extends Consent {
  target?: string;
  time?: string[];
}

/** An upload that has passed every check that can be made on this machine. */
export interface Prepared {
  layout: Layout;
  signature: Signature;
  spec: Spec;
  predictor: Predictor;
  table: FileTable;
  /** The table's name for its labels, or the space's if it has none. */
  target: string;
  /** How the table was read, for held-out rows to be read alike. */
  requests: ColumnRequest[];
}

const TRIED_ROWS = 50;

/** For a file without names, the table's columns in order: in a space, only those that the space has. */
function inputsOf(
  model: Model,
  names: string[],
  target: string,
  space: RemoteSpace | null,
  given?: string,
): string[] {
  const index = new NameIndex(names);
  if (given) return given.split(",").map((name) => names[index.require(name)]);
  if (inputNames(model)) return proposeInputs(model, names);
  const known = space && new NameIndex(space.layout.columns.map(({ name }) => name));
  try {
    return proposeInputs(
      model,
      names.filter((name, at) => at !== index.find(target) && (!known || known.find(name) !== undefined)),
    );
  } catch (error) {
    throw error instanceof UnnamedInputs
      ? new Refusal(`${error.message} List its columns in order with --inputs.`)
      : error;
  }
}

function newLayout(
  model: Model,
  table: FileTable,
  inputs: string[],
  target: string,
  time: string[] = [],
): Layout {
  const times = time.map((name) => requireColumn(table, name).name);
  const keep = inputs.filter((name) => !times.includes(name) && requireColumn(table, name).type !== "date");
  const { columns } = proposeColumns(table, { keep, time });
  return {
    columns: columns.filter(({ name }) => [...inputs, ...times].includes(name)),
    target,
    task: model.task,
  };
}

/** Matches a model to its table and its space, runs it on its own rows, and builds the spec. Nothing is sent. */
export async function prepareUpload(
  bytes: Uint8Array,
  tablePath: string,
  space: RemoteSpace | null,
  options: PrepareOptions,
): Promise<Prepared> {
  const target = options.target ?? space?.layout.target;
  if (target === undefined)
    throw new Refusal("A new space needs --target, the column that its models predict.");
  const model = await readModel(bytes, { runner: graphRunner });
  const { names, rowNumbers } = await openSource(await openFile(tablePath), tableOptions(options));
  const candidates = names.filter((_, at) => !rowNumbers.has(at) || inputNames(model) || options.inputs);
  const inputs = inputsOf(model, candidates, target, space, options.inputs);
  const requests = [...categoriesOf(space?.layout.columns ?? []), ...categoryRequests(model, inputs)];
  const table = await readSample(tablePath, options, requests);

  // Training rows need not come with labels, but a misspelt --target must not pass for that.
  const labels = options.target === undefined ? findColumn(table, target) : requireColumn(table, target);
  const layout = space?.layout ?? newLayout(model, table, inputs, labels!.name, options.time);

  const categories = proposeCategories(model, inputs, table);
  const classes = options.classes?.split(",") ?? proposeClasses(model, labels);
  const signature = { inputs, classes, ...(categories && { categories }) };
  const predictor = bindModel(model, signature);
  const [obstacle] = obstaclesTo(layout, model, { inputs, target: labels?.name });
  if (obstacle) throw new Refusal(obstacle);
  await predictor.predict(takeRows(table, range(Math.min(TRIED_ROWS, table.rows))));
  await checkConcerns(model, signature, table, labels?.name, options);
  const spec = specOf(table, layout.columns, space?.kernel);
  return { layout, signature, spec, predictor, table, target: labels?.name ?? target, requests };
}
