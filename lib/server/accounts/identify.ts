import type { Dock } from "../dock";
import type { Caller } from "../operation";
import { userSchema } from "./user";

/** Who sent a request, or null when nobody is signed in. */
export async function identify(dock: Dock, headers: Headers): Promise<Caller | null> {
  const session = await dock.auth.api.getSession({ headers });
  return session && { dock, user: userSchema.parse(session.user) };
}
