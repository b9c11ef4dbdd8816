import { parseSetCookieHeader, toCookieOptions } from "better-auth/cookies";
import { cookies, headers } from "next/headers";
import { DockError, type Result, toResult } from "../errors";
import type { Operation } from "../operation";
import { findCaller } from "./page";

/** Runs an operation as whoever sent the current request. */
export function act<Input, Output>(
  operation: Operation<Input, Output>,
  input: Input,
): Promise<Result<Output>> {
  return toResult(async () => {
    const caller = await findCaller();
    if (!caller) throw new DockError("unauthenticated", "Sign in first.");
    return operation(caller, input);
  });
}

/** Passes Set-Cookie headers on to the browser, marked secure when it came by HTTPS. */
export async function setCookies(lines: string[]): Promise<void> {
  const store = await cookies();
  const secure = (await headers()).get("origin")?.startsWith("https:") ?? false;
  for (const [name, cookie] of lines.flatMap((line) => [...parseSetCookieHeader(line)])) {
    store.set(name, cookie.value, { ...toCookieOptions(cookie), secure });
  }
}
