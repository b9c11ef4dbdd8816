import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import Provider from "oidc-provider";

/** An OpenID provider on loopback, at which whoever is named by `as` is signed in at once. */
export async function startProvider(dockUrl) {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const key = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" });
  const client = { client_id: "dock", client_secret: "the client's secret" };
  const provider = new Provider(issuer, {
    clients: [{ ...client, redirect_uris: [`${dockUrl}/api/auth/callback/oidc`] }],
    jwks: { keys: [key] },
    claims: { email: ["email", "email_verified"], profile: ["name"] },
    features: { devInteractions: { enabled: false } },
    ttl: { AccessToken: 60, Grant: 60, IdToken: 60, Interaction: 60, Session: 60 },
    findAccount: (_, sub) => ({
      accountId: sub,
      claims: () => ({ sub, name: sub, email: `${sub}@example.org`, email_verified: true }),
    }),
  });
  let accountId;
  const serve = provider.callback();
  server.on("request", async (request, response) => {
    if (!request.url.startsWith("/interaction/")) return serve(request, response);
    const grant = new provider.Grant({ accountId, clientId: client.client_id });
    grant.addOIDCScope("openid email profile");
    const result = { login: { accountId }, consent: { grantId: await grant.save() } };
    await provider.interactionFinished(request, response, result);
  });
  return {
    as: (name) => void (accountId = name),
    close: () => void server.close().closeAllConnections(),
    env: {
      DOCK_PUBLIC_URL: dockUrl,
      DOCK_OIDC_ISSUER: issuer,
      DOCK_OIDC_CLIENT_ID: client.client_id,
      DOCK_OIDC_CLIENT_SECRET: client.client_secret,
    },
  };
}
