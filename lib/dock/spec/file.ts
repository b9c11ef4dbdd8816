import type { z } from "zod";
import { Refusal } from "../refusal";
import { fromLearnwareSpec, learnwareSpecSchema } from "./learnware-json";
import { type Spec, specSchema } from "./spec";

/** Above the largest spec: 100 points of 1,000 categories with the longest names. */
export const MAX_SPEC_BYTES = 32 * 2 ** 20;

function parse<Value>(schema: z.ZodType<Value>, json: unknown): Value {
  const parsed = schema.safeParse(json);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw new Refusal(path.length ? `The file is not a valid spec: ${path.join(".")}: ${message}.` : message);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal(`The file is not a spec, as it is not JSON: ${(error as Error).message}.`);
  }
}

/**
 * Reads a spec of ours, or one of the Python `learnware` package. The latter needs its columns' names:
 * without them it throws `ColumnNamesNeeded`.
 */
export async function readSpecFile(file: Blob, columnNames: readonly string[] = []): Promise<Spec> {
  if (file.size > MAX_SPEC_BYTES)
    throw new Refusal(`The file is too large for a spec: the limit is ${MAX_SPEC_BYTES / 2 ** 20} MB.`);
  const json = parseJson(await file.text());
  const has = (key: string): boolean => typeof json === "object" && json !== null && key in json;
  if (has("points")) return parse(specSchema, json);
  if (has("z")) return parse(specSchema, fromLearnwareSpec(parse(learnwareSpecSchema, json), columnNames));
  throw new Refusal('The file is not a spec: it has neither "points" nor the Python package\'s "z".');
}
