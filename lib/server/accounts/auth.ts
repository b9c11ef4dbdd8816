import { type Auth as BetterAuth, betterAuth, type BetterAuthOptions } from "better-auth";
import { prismaAdapter } from "better-auth/adapters/prisma";
import { APIError } from "better-auth/api";
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "../fields";
import type { DockSettings } from "../settings";
import type { Database } from "../storage/database";
import { admitNewcomer, oidcPlugin } from "./oidc";
import { hashSecret } from "./secret";

export type Auth = BetterAuth<BetterAuthOptions>;

const SESSION_SECONDS = 30 * 24 * 60 * 60;

/** Of its endpoints only the OIDC callback is served. Operations call the rest, so our rules are the only way in. */
export function createAuth(
  db: Database,
  secret: string,
  { publicUrl, oidc, services }: Partial<DockSettings> = {},
): Auth {
  return betterAuth<BetterAuthOptions>({
    secret,
    // Only OIDC's redirects use it, and they need a public address.
    baseURL: publicUrl ?? "http://localhost",
    database: prismaAdapter(db, { provider: services ? "postgresql" : "sqlite" }),
    emailAndPassword: {
      enabled: true,
      disableSignUp: true,
      minPasswordLength: MIN_PASSWORD_LENGTH,
      maxPasswordLength: MAX_PASSWORD_LENGTH,
    },
    plugins: oidc ? [oidcPlugin(oidc)] : [],
    user: { additionalFields: { role: { type: "string", input: false } } },
    // Pages cannot renew a cookie, so a session has a fixed length.
    session: { expiresIn: SESSION_SECONDS, disableSessionRefresh: true },
    account: {
      // The dock never verifies an email address, so a matching one proves nothing: a user links while signed in.
      accountLinking: {
        disableImplicitLinking: true,
        allowDifferentEmails: true,
        trustedProviders: ["oidc"],
      },
      storeStateStrategy: "cookie",
      updateAccountOnSignIn: false,
    },
    databaseHooks: {
      user: {
        create: { before: async (user) => ({ data: { ...user, ...(await admitNewcomer(db, user)) } }) },
      },
      account: { create: { before: forgetProviderTokens }, update: { before: forgetProviderTokens } },
      session: {
        create: {
          async before({ userId }): Promise<void> {
            if (await db.user.count({ where: { id: userId, disabled: true } }))
              throw new APIError("FORBIDDEN", { code: "disabled", message: "disabled" });
          },
        },
      },
    },
    advanced: {
      // Browsers share cookies between ports, so each dock names its own.
      cookiePrefix: `dock-${hashSecret(secret).slice(0, 8)}`,
      useSecureCookies: false,
      defaultCookieAttributes: { secure: publicUrl?.startsWith("https:") ?? false },
    },
    onAPIError: { errorURL: "/sign-in" },
    // It would count in one process's memory, and by a header that the client writes.
    rateLimit: { enabled: false },
    telemetry: { enabled: false },
    logger: { disabled: true },
  });
}

/** The dock never calls the provider on a user's behalf. */
async function forgetProviderTokens<Row>(account: Row): Promise<{ data: Row }> {
  return { data: { ...account, accessToken: null, refreshToken: null, idToken: null } };
}
