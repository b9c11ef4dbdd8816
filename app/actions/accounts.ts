"use server";

import { refresh } from "next/cache";
import { headers } from "next/headers";
import { acceptInvitation } from "@/lib/server/accounts/accept-invitation";
import { createInvitation } from "@/lib/server/accounts/create-invitation";
import type { NewInvitation } from "@/lib/server/accounts/invitation";
import { revokeInvitation } from "@/lib/server/accounts/revoke-invitation";
import { signIn } from "@/lib/server/accounts/sign-in";
import { signOut } from "@/lib/server/accounts/sign-out";
import { type Result, toResult } from "@/lib/server/errors";
import type { InputOf } from "@/lib/server/operation";
import { act, setCookies } from "@/lib/server/web/action";
import { currentDock } from "@/lib/server/web/current-dock";

export async function signInAction(input: InputOf<typeof signIn>): Promise<Result<void>> {
  return toResult(async () => setCookies(await signIn(currentDock(), input)));
}

export async function signOutAction(): Promise<Result<void>> {
  return toResult(async () => setCookies(await signOut(currentDock(), await headers())));
}

/** Makes the account and signs it in. */
export async function acceptInvitationAction(input: InputOf<typeof acceptInvitation>): Promise<Result<void>> {
  const accepted = await toResult(() => acceptInvitation(currentDock(), input));
  return accepted.ok ? signInAction(input) : accepted;
}

export async function createInvitationAction(
  input: InputOf<typeof createInvitation>,
): Promise<Result<NewInvitation>> {
  refresh();
  return act(createInvitation, input);
}

export async function revokeInvitationAction(input: InputOf<typeof revokeInvitation>): Promise<Result<void>> {
  refresh();
  return act(revokeInvitation, input);
}
