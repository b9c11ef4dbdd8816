import { Refusal } from "../dock/refusal";
import { log } from "./log";
import { outageOf } from "./storage/outage";

export type ErrorCode =
  | "unauthenticated"
  | "forbidden"
  | "not-found"
  | "gone"
  | "conflict"
  | "invalid"
  | "too-large"
  | "too-many"
  | "unavailable"
  | "internal";

/** A refusal whose code tells a page, a route or a command what kind it is. */
export class DockError extends Refusal {
  constructor(
    readonly code: ErrorCode,
    message: string,
    /** Seconds after which the same request may succeed. */
    readonly retryAfter?: number,
  ) {
    super(message);
  }
}

export interface Failure {
  code: ErrorCode;
  message: string;
  retryAfter?: number;
}

export type Result<Value> = { ok: true; value: Value } | { ok: false; error: Failure };

/** Goes by name, because Next and the command each bundle their own copy of the class. */
export function isRefusal(error: unknown): error is Refusal & Partial<Failure> {
  return error instanceof Error && error.name === "Refusal";
}

/** Turns what `work` throws into a value, which can cross to a browser or to another thread. */
export async function toResult<Value>(work: () => Promise<Value>): Promise<Result<Value>> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    if (isRefusal(error)) {
      const { code = "invalid", message, retryAfter } = error;
      return { ok: false, error: { code, message, ...(retryAfter && { retryAfter }) } };
    }
    log.error({ err: error }, "A request failed");
    const outage = outageOf(error);
    if (outage) return { ok: false, error: { code: "unavailable", message: outage, retryAfter: 2 } };
    const message = "Something went wrong in the dock. Try again; its log has the details.";
    return { ok: false, error: { code: "internal", message } };
  }
}
