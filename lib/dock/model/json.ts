import { z } from "zod";
import { checkPieces, MAX_PARTS, MAX_VALUES } from "./limits";
import { damaged, truncated } from "./refusals";

/** A long list of numbers, checked without the copy that `z.array` makes. */
export const numbersSchema = z.custom<ArrayLike<number>>(
  (value) =>
    ArrayBuffer.isView(value) || (Array.isArray(value) && value.every((item) => typeof item === "number")),
  "expected a list of numbers",
);

export const labelSchema = z.union([z.string(), z.number(), z.boolean()]);

/** As `z.array`, but it stops at the first fault, where zod would describe a million. */
export function listOf<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z.custom<unknown[]>(Array.isArray, "expected a list").transform((items, context) => {
    const list: T[] = [];
    for (const value of items) {
      const parsed = item.safeParse(value);
      if (parsed.success) list.push(parsed.data);
      else {
        const [{ message, path }] = parsed.error.issues;
        context.addIssue({ code: "custom", message, path: [list.length, ...path] });
        break;
      }
    }
    return list;
  });
}

/** Only in a list of numbers, where XGBoost puts them, so that a name such as "NaN" is left alone. */
const NOT_FINITE = /(?:NaN|Infinity)(?=\s{0,40}[,\]])(?<=[[,]\s{0,40}-?\w{3,8})/g;

export function parseJson(text: string): unknown {
  checkOccurrences(text, "{", MAX_PARTS);
  checkOccurrences(text, "[", MAX_PARTS);
  checkOccurrences(text, ",", MAX_VALUES);
  try {
    // JSON has no NaN. It only fills unused places, such as the threshold of a categorical split.
    return JSON.parse(text.replace(NOT_FINITE, "1e999"));
  } catch {
    throw text.trimEnd().endsWith("}") ? damaged("its JSON is malformed or truncated") : truncated("JSON");
  }
}

function checkOccurrences(text: string, sign: string, limit: number): void {
  if (text.length <= limit) return;
  let count = 0;
  for (let at = text.indexOf(sign); at >= 0; at = text.indexOf(sign, at + 1)) checkPieces(++count, limit);
}
