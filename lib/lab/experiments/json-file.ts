import type { z } from "zod";
import { Refusal } from "../../dock/refusal";

/** The results of 100 corpora take about a fifth of this. */
const MAX_BYTES = 20e6;

/** `kind` finishes the sentence "NAME is not …". */
export async function parseJsonFile<Value>(
  file: Blob,
  name: string,
  kind: string,
  schema: z.ZodType<Value>,
): Promise<Value> {
  const refuse = (cause: string): never => {
    throw new Refusal(`${name} is not ${kind}: ${cause}.`);
  };
  if (file.size > MAX_BYTES) refuse(`it is over ${MAX_BYTES / 1e6} MB`);
  const json: unknown = await new Response(file).json().catch(() => refuse("it is not valid JSON"));
  const { data, error } = schema.safeParse(json);
  if (!error) return data;
  const [{ path, message }] = error.issues;
  return refuse(path.length > 0 ? `at ${path.join(".")}, ${message}` : message);
}
