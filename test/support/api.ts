import { once } from "node:events";
import { createServer } from "node:http";
import { withApi } from "../../lib/server/api/listener";

/** Calls a running dock's API, with a token's secret or with headers. Gives the status, the headers and the JSON. */
export function apiAt(origin, credentials: string | object = {}) {
  const proof = typeof credentials === "string" ? { authorization: `Bearer ${credentials}` } : credentials;
  return async (address, body?, headers = {}) => {
    const [method, path] = address.split(" ");
    const raw = body instanceof Uint8Array || body instanceof FormData || typeof body === "string";
    const type =
      body instanceof FormData
        ? {}
        : { "content-type": raw ? "application/octet-stream" : "application/json" };
    const response = await fetch(`${origin}/api/v1${path}`, {
      method,
      headers: { ...type, ...proof, ...headers },
      body: raw ? body : JSON.stringify(body),
    });
    const isJson = response.headers.get("content-type")?.includes("json");
    return {
      status: response.status,
      headers: response.headers,
      body: await response[isJson ? "json" : "text"](),
    };
  };
}

export const cookieOf = (lines) => ({ cookie: lines.map((line) => line.split(";")[0]).join("; ") });

/** Makes an account from a setup or invitation link, and gives the secret of a token for it. */
export async function tokenByLink(origin, link, name = "admin", scope = "admin") {
  const account = { name, email: `${name}@example.org`, password: "a long password" };
  const joined = await apiAt(origin)("POST /users", { ...account, token: link.split("/").at(-1) });
  if (joined.status !== 200) throw new Error(joined.body.error.message);
  return (await apiAt(origin, cookieOf(joined.headers.getSetCookie()))("POST /tokens", { name, scope })).body
    .secret;
}

/** Serves a function from Request to Response on loopback. */
export async function listen(handle, wrap = (listener) => listener) {
  const server = createServer(wrap(withApi(handle)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close: () => void server.close().closeAllConnections(),
  };
}
