export type Literal = string | number | boolean | null | readonly Literal[] | ReadonlyMap<string, Literal>;

/** Quotes and backslashes, and whatever could end a line, hide text or turn it around in an editor. */
const UNSAFE = /["\\\p{C}\p{Zl}\p{Zp}]/gu;

/** A value as Python source on one line. No text in it can become code. */
export function literal(value: Literal): string {
  if (value === null) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value === "number") return String(value);
  if (typeof value === "string") return `"${value.replace(UNSAFE, escape)}"`;
  if ("length" in value) return `[${value.map(literal).join(", ")}]`;
  return `{${Array.from(value, ([key, item]) => `${literal(key)}: ${literal(item)}`).join(", ")}}`;
}

function escape(character: string): string {
  if (character === '"' || character === "\\") return `\\${character}`;
  return `\\U${character.codePointAt(0)!.toString(16).padStart(8, "0")}`;
}
