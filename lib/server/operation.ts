import type { z } from "zod";
import { hasRole, type Role, type Scope, type User } from "./accounts/user";
import type { Dock } from "./dock";
import { DockError } from "./errors";

/** A user of a dock. */
export interface Caller {
  dock: Dock;
  user: User;
  /** Set when the request came with a token. */
  scope?: Scope;
}

export type Operation<Input, Output> = (caller: Caller, input: Input) => Promise<Output>;
export type InputOf<Of extends (first: never, input: never, third: never) => unknown> = Parameters<Of>[1];

/** PostgreSQL can neither store one nor search for one. */
function holdsNul(value: unknown): boolean {
  if (typeof value === "string") return value.includes("\0");
  if (Array.isArray(value)) return value.some(holdsNul);
  return value?.constructor === Object && Object.values(value).some(holdsNul);
}

export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (parsed.success && holdsNul(parsed.data))
    throw new DockError("invalid", "Text cannot hold a NUL character.");
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0];
  // Our own messages are whole sentences; zod's need the field's name to make sense.
  const complete = message.endsWith(".") || path.length === 0;
  throw new DockError("invalid", complete ? message : `${path.join(".")}: ${message}`);
}

interface Rules<Schema> {
  /** The least that may call it. */
  role: Role;
  input: Schema;
}

/** Makes `run` into an operation that first checks the caller's role and its input. */
export function operation<Schema extends z.ZodType, Output>(
  rules: Rules<Schema>,
  run: Operation<z.output<Schema>, Output>,
): Operation<z.input<Schema>, Output> & { rules: Rules<Schema> } {
  const checked: Operation<z.input<Schema>, Output> = async (caller, input) => {
    requireRole(caller.user, rules.role);
    return run(caller, parseInput(rules.input, input));
  };
  return Object.assign(checked, { rules });
}

export function requireRole(user: User, role: Role): void {
  if (hasRole(user, role)) return;
  throw new DockError("forbidden", `This needs the ${role} role, and your role is ${user.role}.`);
}
