import { z } from "zod";
import type { Dock } from "../dock";
import { DockError } from "../errors";
import { emailSchema, MAX_PASSWORD_LENGTH } from "../fields";
import { parseInput } from "../operation";

const inputSchema = z.object({ email: emailSchema, password: z.string().max(MAX_PASSWORD_LENGTH) });

/** Starts a session, and gives the Set-Cookie headers that carry it. */
export async function signIn({ auth }: Dock, input: z.input<typeof inputSchema>): Promise<string[]> {
  const response = await auth.api.signInEmail({ body: parseInput(inputSchema, input), asResponse: true });
  if (response.status >= 500) throw new Error(`Signing in failed: ${await response.text()}`);
  if (!response.ok) throw new DockError("unauthenticated", "The email address or the password is wrong.");
  return response.headers.getSetCookie();
}
