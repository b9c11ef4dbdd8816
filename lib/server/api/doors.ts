import { z } from "zod";
import { join, joinSchema } from "../accounts/join";
import { signIn, signInSchema } from "../accounts/sign-in";
import { signOut } from "../accounts/sign-out";
import type { Dock } from "../dock";
import { type Endpoint, endpointAt } from "./route";

/** An endpoint that anyone may try. It answers with Set-Cookie headers. */
export interface Door extends Endpoint {
  open(dock: Dock, input: never, headers: Headers): Promise<string[]>;
}

export async function joinAndSignIn(
  dock: Dock,
  input: z.input<typeof joinSchema>,
  headers: Headers,
): Promise<string[]> {
  await join(dock, input, headers);
  return signIn(dock, input, headers);
}

export const DOORS: Door[] = [
  {
    ...endpointAt("POST /users"),
    name: "join",
    summary: "Make an account, by invitation or open registration, and start its session",
    input: joinSchema,
    open: joinAndSignIn,
  },
  {
    ...endpointAt("POST /session"),
    name: "signIn",
    summary: "Start a session",
    input: signInSchema,
    open: signIn,
  },
  {
    ...endpointAt("DELETE /session"),
    name: "signOut",
    summary: "End the session",
    input: z.object({}),
    open: (dock, _, headers) => signOut(dock, headers),
  },
];
