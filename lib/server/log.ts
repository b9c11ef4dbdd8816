import { destination, pino, stdTimeFunctions } from "pino";
import { z } from "zod";

export const logLevelSchema = z
  .enum(["debug", "info", "warn", "error", "silent"], "must be debug, info, warn, error or silent")
  .default("info");

const SECRETS = ["password", "token", "secret", "authorization", "cookie", "spec"];

interface LoggedError {
  type: string;
  message: string;
  code?: unknown;
  stack?: string[];
  cause?: LoggedError;
}

/** Leaves out an error's other fields, where libraries keep the request, the query or the row at fault. */
export function describeError(error: unknown): LoggedError {
  if (!(error instanceof Error)) return { type: typeof error, message: String(error) };
  const { name, message, code, stack = "", cause } = error as Error & { code?: unknown };
  return {
    type: name,
    // Prisma prints a query's arguments above the line that names the fault.
    message: /Invalid `.*` invocation/.test(message) ? message.trim().split("\n").at(-1)! : message,
    code,
    stack: stack.replace(message, "").match(/(?<=^ +at ).*/gm) ?? undefined,
    cause: cause === undefined ? undefined : describeError(cause),
  };
}

// Written at once, so that a crash loses no line. A log that cannot be written, on a full disk say, stops nothing.
const standardError = destination({ dest: 2, sync: true, maxLength: 2 ** 20 }).on("error", () => {});

/** One JSON line for each entry, on standard error. Give it ids, never what a user wrote; an error goes under `err`. */
export const log = pino(
  {
    level: logLevelSchema.catch("info").parse(process.env.DOCK_LOG_LEVEL),
    timestamp: stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    serializers: { err: describeError },
    redact: SECRETS.flatMap((key) => [key, `*.${key}`]),
  },
  standardError,
);

/** Next reports errors through the console, whole. This sends them through the log instead. */
export function logConsole(): void {
  for (const level of ["warn", "error"] as const) {
    console[level] = (...parts: unknown[]) =>
      log[level](
        { err: parts.find((part) => part instanceof Error) },
        parts.filter((part) => typeof part === "string").join(" "),
      );
  }
}
