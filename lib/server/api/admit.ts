import { revokeToken } from "../accounts/revoke-token";
import { SCOPES } from "../accounts/user";
import { DockError } from "../errors";
import { countRequest } from "../limits/request-rate";
import { type Caller, requireRole } from "../operation";
import type { AnyOperation } from "./route";
import { ROUTES } from "./routes";

const NEEDS = new Map(ROUTES.map(({ operation, need }) => [operation, need]));

/** What every action and route does before it runs an operation. One that has no route needs a session. */
export async function admit(
  caller: Caller | null,
  operation: AnyOperation,
  headers: Headers,
): Promise<Caller> {
  const need = NEEDS.get(operation) ?? "session";
  if (!caller || (caller.user.visitor && need !== "read"))
    throw new DockError("unauthenticated", "Sign in first.");
  // A token that uses up its account's rate must not stop its owner from revoking it.
  if (caller.scope || operation !== revokeToken) await countRequest(caller, headers);
  requireRole(caller.user, operation.rules.role);
  const { scope } = caller;
  if (scope === undefined) return caller;
  if (need === "session") throw new DockError("forbidden", "No token can do this. Sign in to do it.");
  if (SCOPES.indexOf(scope) < SCOPES.indexOf(need))
    throw new DockError("forbidden", `This needs a token with the ${need} scope, and yours has ${scope}.`);
  return caller;
}
