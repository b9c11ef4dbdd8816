const DISK_FULL = /ENOSPC|EDQUOT|SQLITE_FULL|database or disk is full|\b53100\b/;
/** Prisma's, the system's and PostgreSQL's codes for a database that is away or busy, and pg's and better-auth's words where they have none. */
const DATABASE_AWAY =
  /\b(P1001|P1002|P1008|P1017|P2024|P2028|P2037|SQLITE_BUSY|08\d{3}|25P03|53300|55P03|57P0[1-3])\b|DatabaseNotReachable|ConnectionClosed|SocketTimeout|ECONNREFUSED|EPIPE|Connection terminated|connection error and is not queryable|timeout exceeded when trying to connect|Failed to get session/;

function signsOf(error: unknown): string {
  if (!(error instanceof Object)) return "";
  const { code, kind, originalCode, message, cause, meta } = error as Record<string, unknown>;
  const { driverAdapterError } = (meta ?? {}) as Record<string, unknown>;
  // Only the last line is the fault's own. Prisma prints a query's arguments above it.
  const words = String(message).trim().split("\n").at(-1);
  return [code, kind, originalCode, words, signsOf(cause), signsOf(driverAdapterError)].join(" ");
}

/** What to tell a user, when an error means that the storage is out of service for now. */
export function outageOf(error: unknown): string | null {
  const signs = signsOf(error);
  if (DISK_FULL.test(signs))
    return "The dock's disk is full, so this was not stored. Tell an admin, then try again.";
  if (DATABASE_AWAY.test(signs)) return "The dock cannot reach its database for now. Try again shortly.";
  return null;
}
