import { cookies, headers } from "next/headers";
import { notFound, redirect } from "next/navigation";
import { connection } from "next/server";
import { remembered } from "../../dock/remembered";
import { identify } from "../accounts/identify";
import { hasRole, type Role } from "../accounts/user";
import type { Dock } from "../dock";
import { isRefusal, type Result, toResult } from "../errors";
import { countRequest } from "../limits/request-rate";
import type { Caller } from "../operation";
import { currentDock } from "./current-dock";
import { signInPath } from "./return-path";

/** For pages that need no sign-in. Waiting for a request keeps them from being rendered in the build. */
export async function requestDock(): Promise<Dock> {
  await connection();
  return currentDock();
}

export async function findCaller(): Promise<Caller | null> {
  // Unlike headers(), cookies() includes those that an action has just set.
  return identify(await requestDock(), new Headers({ cookie: (await cookies()).toString() }));
}

/** By request, so that a page counts once however many of its parts ask. */
const counts = new WeakMap<Headers, Promise<Result<void>>>();

/** Sends a visitor to the sign-in page unless they may read, and shows "not found" to a user whose role is too low. */
export async function requireCaller(role: Role = "reader"): Promise<Caller> {
  const request = await headers();
  const caller = (await findCaller()) ?? redirect(signInPath(request));
  const counted = await remembered(counts, request, () => toResult(() => countRequest(caller, request)));
  if (!counted.ok && counted.error.code === "too-many") redirect("/account/limit");
  if (hasRole(caller.user, role)) return caller;
  return caller.user.visitor ? redirect(signInPath(request)) : notFound();
}

/** Whoever has signed in, leaving out a visitor. */
export async function findAccount(): Promise<Caller | null> {
  const caller = await findCaller();
  return caller?.user.visitor ? null : caller;
}

/** Shows "not found" when an operation refuses what a page's address asks for. */
export async function orNotFound<Value>(answer: Promise<Value>): Promise<Value> {
  try {
    return await answer;
  } catch (error) {
    if (isRefusal(error)) notFound();
    throw error;
  }
}
