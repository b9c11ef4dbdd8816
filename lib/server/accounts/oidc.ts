import type { BetterAuthPlugin } from "better-auth";
import { APIError, getOAuthState } from "better-auth/api";
import { genericOAuth } from "better-auth/plugins/generic-oauth";
import { z } from "zod";
import type { Dock } from "../dock";
import { DockError } from "../errors";
import { parseInput } from "../operation";
import type { DockSettings } from "../settings";
import type { Database } from "../storage/database";
import { returnPath } from "../web/return-path";
import { readAccess } from "./access";
import { spendInvitation } from "./invitation";
import type { Role } from "./user";

const provider = "oidc";

export function oidcPlugin({
  issuer,
  clientId,
  clientSecret,
}: NonNullable<DockSettings["oidc"]>): BetterAuthPlugin {
  const base = issuer.replace(/\/$/, "");
  return genericOAuth({
    config: [
      {
        providerId: provider,
        discoveryUrl: `${base}/.well-known/openid-configuration`,
        clientId,
        clientSecret,
        authentication: "basic",
        scopes: ["openid", "email", "profile"],
        requireIdTokenVerification: true,
        disableProviderLogout: true,
        // Another issuer may give the same subject to another person.
        accountSubject: ({ profile }) => `${base} ${profile.sub}`,
      },
    ],
  });
}

/** Being known to the provider is not enough to join: that takes an invitation, or open registration. */
export async function admitNewcomer(
  db: Database,
  { name, email }: { name: string; email: string },
): Promise<{ name: string; role: Role }> {
  const token: unknown = (await getOAuthState())?.invitation;
  const role =
    typeof token === "string" ? await spendInvitation(db, token) : (await readAccess(db)).registration;
  if (!role) throw new APIError("FORBIDDEN", { code: "not_invited", message: "not_invited" });
  return { name: (name || email.split("@")[0]).replace(/\p{Cc}/gu, " ").slice(0, 100), role };
}

const inputSchema = z.object({
  /** An invitation's, for someone who has no account yet. */
  token: z.string().max(100).optional(),
  /** Adds the provider's identity to the account that is signed in. */
  link: z.boolean().default(false),
  /** The page to go to afterwards. */
  next: z.string().optional(),
});

/** Gives the provider's address for the browser to go to, and the Set-Cookie headers that it must come back with. */
export async function startOidc(
  { auth, settings }: Dock,
  input: z.input<typeof inputSchema>,
  headers: Headers,
): Promise<{ url: string; cookies: string[] }> {
  const { token, link, next } = parseInput(inputSchema, input);
  if (!settings.oidc) throw new DockError("not-found", "This dock has no single sign-on.");
  const response = link
    ? await auth.api.linkSocialAccount({
        body: { provider, callbackURL: "/account", errorCallbackURL: "/account" },
        headers,
        asResponse: true,
      })
    : await auth.api.signInSocial({
        body: {
          provider,
          callbackURL: returnPath(next),
          errorCallbackURL: "/sign-in",
          additionalData: { invitation: token },
        },
        asResponse: true,
      });
  if (response.status === 401) throw new DockError("unauthenticated", "Sign in first.");
  if (!response.ok)
    throw new DockError("unavailable", `The dock cannot reach ${settings.oidc.name}. Try again later.`);
  return { url: (await response.json()).url, cookies: response.headers.getSetCookie() };
}
