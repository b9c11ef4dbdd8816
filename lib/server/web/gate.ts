import { randomBytes } from "node:crypto";
import type { IncomingMessage, RequestListener } from "node:http";
import { STATUS } from "../api/wire";
import { ADDRESS_HEADER, addressBehind } from "../limits/client-address";
import type { DockSettings } from "../settings";
import { PATH_HEADER } from "./return-path";

/** `connect-src` is what keeps a page that holds someone's rows from reaching any other host. */
function contentPolicy(nonce: string, dev: boolean): string {
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}' 'wasm-unsafe-eval'${dev ? " 'unsafe-eval'" : ""}`,
    // Charts and progress bars set style attributes.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "connect-src 'self'",
    "worker-src 'self'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}

const HEADERS = Object.entries({
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
  // One-time links carry their token in the address.
  "Referrer-Policy": "same-origin",
});

/** A browser always says where a request comes from, and a program that does not has no cookies to be misused. */
function isCrossOrigin({ headers }: IncomingMessage, publicUrl: string | undefined): boolean {
  const { origin, host, "sec-fetch-site": site } = headers;
  if (site !== undefined) return site !== "same-origin" && site !== "none";
  return origin !== undefined && ![publicUrl, `http://${host}`, `https://${host}`].includes(origin);
}

/** Stands before the portal: refuses changes that another site asks for, and sets the security headers. */
export function gate(
  { publicUrl, proxies }: DockSettings,
  portal: RequestListener,
  dev = false,
): RequestListener {
  return (request, response) => {
    const { headers, method, socket } = request;
    for (const [name, value] of HEADERS) response.setHeader(name, value);
    if (method !== "GET" && method !== "HEAD" && isCrossOrigin(request, publicUrl)) {
      const error = { code: "forbidden", message: "This request came from another site." };
      response
        .writeHead(STATUS.forbidden, { "Content-Type": "application/json" })
        .end(JSON.stringify({ error }));
      return;
    }
    headers[ADDRESS_HEADER] = addressBehind(
      socket.remoteAddress ?? "",
      headers["x-forwarded-for"]?.toString(),
      proxies,
    );
    headers[PATH_HEADER] = request.url;
    // Next takes the nonce for its own scripts from the request's header.
    const policy = (headers["content-security-policy"] = contentPolicy(
      randomBytes(16).toString("base64"),
      dev,
    ));
    response.setHeader("Content-Security-Policy", policy);
    portal(request, response);
  };
}
