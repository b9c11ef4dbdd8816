import type { Dock } from "../dock";

/** Ends the request's session, and gives the Set-Cookie headers that remove it. */
export async function signOut({ auth }: Dock, headers: Headers): Promise<string[]> {
  return (await auth.api.signOut({ headers, asResponse: true })).headers.getSetCookie();
}
