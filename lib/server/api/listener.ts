import type { RequestListener } from "node:http";
import { createRequestListener } from "@remix-run/node-fetch-server";
import { log } from "../log";
import { API_ROOT } from "./wire";

const API_PATH = new RegExp(`^${API_ROOT}($|[/?])`);

/** Answers the API itself and leaves the rest to `pages`. Going through Next would add a fifth to each request. */
export function withApi(
  handle: (request: Request) => Promise<Response>,
  pages?: RequestListener,
): RequestListener {
  const api = createRequestListener(handle, { onError: (err) => log.warn({ err }, "A request broke off") });
  return (request, response) => {
    if (pages && !API_PATH.test(request.url!)) return pages(request, response);
    // A client that is refused early may read nothing until it has sent all of its body.
    response.once("finish", () => request.removeAllListeners("data").resume());
    api(request, response);
  };
}
