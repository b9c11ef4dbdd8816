"use server";

import { refresh } from "next/cache";
import { headers } from "next/headers";
import { changePassword } from "@/lib/server/accounts/change-password";
import { createToken, type NewToken } from "@/lib/server/accounts/create-token";
import { startOidc } from "@/lib/server/accounts/oidc";
import { revokeToken } from "@/lib/server/accounts/revoke-token";
import { signIn } from "@/lib/server/accounts/sign-in";
import { signOut } from "@/lib/server/accounts/sign-out";
import { joinAndSignIn } from "@/lib/server/api/doors";
import { type Result, toResult } from "@/lib/server/errors";
import type { InputOf } from "@/lib/server/operation";
import { act, setCookies } from "@/lib/server/web/action";
import { currentDock } from "@/lib/server/web/current-dock";
import { findAccount } from "@/lib/server/web/page";

export async function signInAction(input: InputOf<typeof signIn>): Promise<Result<void>> {
  return toResult(async () => setCookies(await signIn(currentDock(), input, await headers())));
}

export async function signOutAction(): Promise<Result<void>> {
  return toResult(async () => setCookies(await signOut(currentDock(), await headers())));
}

export async function joinAction(input: InputOf<typeof joinAndSignIn>): Promise<Result<void>> {
  return toResult(async () => setCookies(await joinAndSignIn(currentDock(), input, await headers())));
}

/** Gives the provider's address. */
export async function startOidcAction(input: InputOf<typeof startOidc>): Promise<Result<string>> {
  return toResult(async () => {
    const { url, cookies } = await startOidc(currentDock(), input, await headers());
    await setCookies(cookies);
    return url;
  });
}

/** The change ends every session, so this browser gets a new one. */
export async function changePasswordAction(input: InputOf<typeof changePassword>): Promise<Result<void>> {
  const caller = await findAccount();
  const changed = await act(changePassword, input);
  return changed.ok ? signInAction({ email: caller!.user.email, password: input.password }) : changed;
}

export async function createTokenAction(input: InputOf<typeof createToken>): Promise<Result<NewToken>> {
  refresh();
  return act(createToken, input);
}

export async function revokeTokenAction(input: InputOf<typeof revokeToken>): Promise<Result<void>> {
  refresh();
  return act(revokeToken, input);
}
