import { parseSetCookieHeader, toCookieOptions } from "better-auth/cookies";
import { refresh } from "next/cache";
import { cookies, headers } from "next/headers";
import { admit } from "../api/admit";
import type { AnyOperation } from "../api/route";
import { type Result, toResult } from "../errors";
import type { Operation } from "../operation";
import { findCaller } from "./page";

/** Runs an operation as whoever sent the current request. */
export function act<Input, Output>(
  operation: Operation<Input, Output> & Pick<AnyOperation, "rules">,
  input: Input,
): Promise<Result<Output>> {
  return toResult(async () => operation(await admit(await findCaller(), operation, await headers()), input));
}

/** The server action for an operation that changes what the page shows. */
export function changeAction<Input, Output>(
  operation: Parameters<typeof act<Input, Output>>[0],
): (input: Input) => Promise<Result<Output>> {
  return async (input) => {
    refresh();
    return act(operation, input);
  };
}

/** Passes Set-Cookie headers on to the browser, marked secure when it came by HTTPS. */
export async function setCookies(lines: string[]): Promise<void> {
  const store = await cookies();
  const secure = (await headers()).get("origin")?.startsWith("https:") ?? false;
  for (const [name, cookie] of lines.flatMap((line) => [...parseSetCookieHeader(line)])) {
    store.set(name, cookie.value, { ...toCookieOptions(cookie), secure: secure || cookie.secure });
  }
}
