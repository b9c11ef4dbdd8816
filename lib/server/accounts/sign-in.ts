import { z } from "zod";
import type { Dock } from "../dock";
import { DockError } from "../errors";
import { emailSchema, MAX_PASSWORD_LENGTH } from "../fields";
import { throttleSignIn } from "../limits/throttle";
import { parseInput } from "../operation";

export const signInSchema = z.object({ email: emailSchema, password: z.string().max(MAX_PASSWORD_LENGTH) });

/** Starts a session, and gives the Set-Cookie headers that carry it. */
export async function signIn(
  { auth, db }: Dock,
  input: z.input<typeof signInSchema>,
  headers = new Headers(),
): Promise<string[]> {
  const body = parseInput(signInSchema, input);
  return throttleSignIn(db, body.email, headers, async () => {
    const response = await auth.api.signInEmail({ body, asResponse: true });
    if (response.status >= 500) throw new Error(`Signing in failed: ${await response.text()}`);
    if (response.status === 403) throw new DockError("forbidden", "An admin has disabled this account.");
    if (!response.ok) throw new DockError("unauthenticated", "The email address or the password is wrong.");
    return response.headers.getSetCookie();
  });
}
