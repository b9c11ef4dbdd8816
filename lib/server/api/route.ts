import { z } from "zod";
import type { Role, Scope } from "../accounts/user";
import type { Caller } from "../operation";

export type AnyOperation = ((caller: Caller, input: never) => Promise<unknown>) & {
  rules: { role: Role; input: z.ZodType };
};

type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
export type Address = `${Method} /${string}`;

/** The least scope that a token needs. No token can do what needs a `session`, and a visitor can only `read`. */
export type Need = Scope | "session";

/** What the OpenAPI document says of an address. */
export interface Endpoint {
  name: string;
  method: Method;
  /** With parameters in braces, each named for a field of `input`. */
  path: string;
  summary: string;
  input: z.ZodType;
  /** The fields that the answer is promised to have; for a list, each item. A download is "file" or "csv". */
  answer?: z.ZodType | "file" | "csv";
  /** Makes it a list with cursors: the items' unique field. */
  cursor?: string;
}

export interface Route extends Endpoint {
  operation: AnyOperation;
  need: Need;
}

export function endpointAt(address: Address): Pick<Endpoint, "method" | "path"> {
  const [method, path] = address.split(" ");
  return { method: method as Method, path };
}

/** Serves an operation, given as `{ itsName }`. Unless told, what is not a GET counts as writing. */
export function route(
  address: Address,
  named: Record<string, AnyOperation>,
  summary: string,
  options: Partial<Pick<Route, "answer" | "cursor" | "need">> = {},
): Route {
  const [[name, operation]] = Object.entries(named);
  const { role, input } = operation.rules;
  const need = role === "admin" ? "admin" : role === "reader" && address.startsWith("GET") ? "read" : "write";
  return { ...endpointAt(address), name, summary, operation, input, need, ...options };
}

/** The path's parameters, still encoded, or null if the endpoint has another path. */
export function matchPath({ path }: Endpoint, segments: string[]): Record<string, string> | null {
  const parts = path.split("/");
  const fits =
    parts.length === segments.length && parts.every((part, at) => part[0] === "{" || part === segments[at]);
  if (!fits) return null;
  return Object.fromEntries(
    parts.flatMap((part, at) => (part[0] === "{" ? [[part.slice(1, -1), segments[at]]] : [])),
  );
}
