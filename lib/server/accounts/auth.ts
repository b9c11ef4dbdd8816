import { createHash } from "node:crypto";
import { type Auth as BetterAuth, betterAuth, type BetterAuthOptions } from "better-auth";
import { prismaAdapter } from "better-auth/adapters/prisma";
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "../fields";
import type { Database } from "../storage/database";

export type Auth = BetterAuth<BetterAuthOptions>;

const SESSION_SECONDS = 30 * 24 * 60 * 60;

/** None of its endpoints is served: operations call it, so an invitation is the only way in. */
export function createAuth(db: Database, secret: string): Auth {
  return betterAuth<BetterAuthOptions>({
    secret,
    // Only links and redirects would use it, and we ask for neither.
    baseURL: "http://localhost",
    database: prismaAdapter(db, { provider: "sqlite" }),
    emailAndPassword: {
      enabled: true,
      disableSignUp: true,
      minPasswordLength: MIN_PASSWORD_LENGTH,
      maxPasswordLength: MAX_PASSWORD_LENGTH,
    },
    user: { additionalFields: { role: { type: "string", input: false } } },
    // Pages cannot renew a cookie, so a session has a fixed length.
    session: { expiresIn: SESSION_SECONDS, disableSessionRefresh: true },
    advanced: {
      // Browsers share cookies between ports, so each dock names its own.
      cookiePrefix: `dock-${createHash("sha256").update(secret).digest("hex").slice(0, 8)}`,
      useSecureCookies: false,
    },
    telemetry: { enabled: false },
    logger: { disabled: true },
  });
}
