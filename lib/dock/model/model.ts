import type { TaskKind } from "../space/layout";
import type { Table } from "../table/table";
import type { Forest } from "./forest";
import type { Link } from "./link";

export type ModelFormat = "lightgbm" | "xgboost" | "catboost" | "onnx";

export interface ModelInput {
  /** Null when the file has no name for it, or only one that its library made up. */
  readonly name: string | null;
  /** A category comes as a name, or as a numeric code when the file stores no names. */
  readonly type: "number" | "category";
  /** The category names in the file. A forest's code for one is its position. */
  readonly categories: readonly string[] | null;
  /** The model has no answer for a row with any other category. */
  readonly onlyKnown?: boolean;
  /** For a file that leaves open whether this is a number or a category: the code of each label that it may have. */
  readonly possibleCodes?: ReadonlyMap<string, number>;
  /** The least and greatest training values, where the file records them. */
  readonly range: readonly [number, number] | null;
}

export type ClassLabel = string | number | boolean;

export interface ForestBody {
  readonly kind: "forest";
  readonly forest: Forest;
  readonly link: Link;
}

export interface GraphBody {
  readonly kind: "graph";
  readonly bytes: number;
  /** Training rows that the file holds whole, as neighbours or support vectors. */
  readonly storedRows: number;
  /** Words in the file that belong to no one input, such as a text model's vocabulary. */
  readonly otherNames: readonly string[];
  /** Outputs for a table whose columns are the model's inputs, in order. */
  run(inputs: Table): Promise<Float64Array>;
}

/** What a reader gets from a file. */
export interface ModelContents {
  readonly format: ModelFormat;
  readonly inputs: readonly ModelInput[];
  /** The number of classes; null for regression. */
  readonly classCount: number | null;
  /** Null for regression, and where the file knows its classes only as 0, 1, 2... */
  readonly classes: readonly ClassLabel[] | null;
  readonly body: ForestBody | GraphBody;
  /** What else a zip holds that may be data. */
  readonly otherFiles?: readonly string[];
}

export interface Model extends ModelContents {
  readonly task: TaskKind;
  /** About how much memory it holds, for a bounded cache. */
  readonly memoryBytes: number;
}

export function numberInput(name: string | null): ModelInput {
  return { name: name || null, type: "number", categories: null, range: null };
}

/** The names, unless they are just the positions after a prefix, as a library writes when it has none. */
export function realNames(names: readonly string[], prefix: string): readonly string[] | null {
  return names.every((name, at) => name === `${prefix}${at}`) ? null : names;
}
