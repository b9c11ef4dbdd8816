import type { Result } from "@/lib/server/errors";

/** Throws a failed action's message, which is how react-query expects to hear of it. */
export async function unwrap<Value>(answer: Promise<Result<Value>>): Promise<Value> {
  const result = await answer.catch((cause) => {
    throw new Error("The dock did not answer. Check your connection, then try again.", { cause });
  });
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}
