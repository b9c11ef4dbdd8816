import type { z } from "zod";
import { Refusal } from "../refusal";

/** Carries the outputs, since the rows that the model could take are still good. */
export class NotFinite extends Refusal {
  constructor(
    message: string,
    readonly outputs: Float64Array,
  ) {
    super(message);
  }
}

export function damaged(cause: string): Refusal {
  return new Refusal(`The model file is damaged: ${cause}.`);
}

/** Lists with one entry for each node or leaf. An optional list may also be empty. */
export function checkParallel(required: ArrayLike<unknown>[], optional: ArrayLike<unknown>[] = []): void {
  const lists = [...required, ...optional.filter(({ length }) => length > 0)];
  if (lists.some(({ length }) => length !== lists[0].length))
    throw damaged("a tree's lists differ in length");
}

export function truncated(format: string): Refusal {
  return new Refusal(
    `The ${format} file is truncated: it ends before the model does. Save or copy it again.`,
  );
}

/** For a sound file of a kind that we cannot predict exactly. */
export function unsupported(kind: string, advice = ""): Refusal {
  return new Refusal(`The dock does not take ${kind}.${advice && ` ${advice}`}`);
}

const ONE_JOB = "It holds regression and classification models with one target.";

export function otherJob(job: "ranking" | "survival" | "multi-target", detail: string): Refusal {
  return unsupported(`${job} models (${detail})`, ONE_JOB);
}

export function parseOrRefuse<T>(schema: z.ZodType<T>, value: unknown): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw damaged(
    `${path.map(String).join(".").slice(0, 200) || "its top level"} is not as expected (${message})`,
  );
}
