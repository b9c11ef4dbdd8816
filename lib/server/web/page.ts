import { cookies } from "next/headers";
import { notFound, redirect } from "next/navigation";
import { connection } from "next/server";
import { identify } from "../accounts/identify";
import { hasRole, type Role } from "../accounts/user";
import type { Dock } from "../dock";
import { isRefusal } from "../errors";
import type { Caller } from "../operation";
import { currentDock } from "./current-dock";

/** For pages that need no sign-in. Waiting for a request keeps them from being rendered in the build. */
export async function requestDock(): Promise<Dock> {
  await connection();
  return currentDock();
}

export async function findCaller(): Promise<Caller | null> {
  // Unlike headers(), cookies() includes those that an action has just set.
  return identify(await requestDock(), new Headers({ cookie: (await cookies()).toString() }));
}

/** Sends a visitor to the sign-in page, and shows "not found" to a user whose role is too low. */
export async function requireCaller(role: Role = "reader"): Promise<Caller> {
  const caller = (await findCaller()) ?? redirect("/sign-in");
  return hasRole(caller.user, role) ? caller : notFound();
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
