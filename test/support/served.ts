import { onTestFinished } from "vitest";
import { createToken } from "../../lib/server/accounts/create-token";
import { handleApi } from "../../lib/server/api/handle";
import { gate } from "../../lib/server/web/gate";
import { apiAt, listen } from "./api";
import { startDock } from "./server";

/** As `startDock`, with its API on loopback. `apiOf` calls that as a caller, with a new token. */
export async function serveDock(env = {}) {
  const started = await startDock(undefined, undefined, env);
  const { dock } = started;
  const requests = [];
  const record = async (request) => {
    requests.push({ method: request.method, url: request.url, body: await request.clone().text() });
    return handleApi(dock, request);
  };
  const { origin, close } = await listen(record, (listener) => gate(dock.settings, listener));
  onTestFinished(close);
  const tokenOf = async (caller, scope = caller.user.role === "admin" ? "admin" : "write") =>
    (await createToken(caller, { name: "test", scope })).secret;
  return {
    ...started,
    origin,
    requests,
    tokenOf,
    apiOf: async (caller, scope?) => apiAt(origin, await tokenOf(caller, scope)),
  };
}
