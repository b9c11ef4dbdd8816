import { z } from "zod";
import { damaged, truncated } from "./refusals";

/** A long list of numbers, checked without the copy that `z.array` makes. */
export const numbersSchema = z.custom<ArrayLike<number>>(
  (value) =>
    ArrayBuffer.isView(value) || (Array.isArray(value) && value.every((item) => typeof item === "number")),
  "expected a list of numbers",
);

/** Only in a list of numbers, where XGBoost puts them, so that a name such as "NaN" is left alone. */
const NOT_FINITE = /(?<=[[,]\s{0,40}-?)(?:NaN|Infinity)(?=\s{0,40}[,\]])/g;

export function parseJson(text: string): unknown {
  try {
    // JSON has no NaN. It only fills unused places, such as the threshold of a categorical split.
    return JSON.parse(text.replace(NOT_FINITE, "1e999"));
  } catch {
    throw text.trimEnd().endsWith("}") ? damaged("its JSON is malformed or truncated") : truncated("JSON");
  }
}
