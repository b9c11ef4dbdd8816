import type { IncomingMessage, ServerResponse } from "node:http";
import { Histogram, type Registry } from "prom-client";
import { log } from "../log";

function kindOf({ url = "", headers }: IncomingMessage): string {
  if (url.startsWith("/api/")) return "api";
  if (url.startsWith("/_next/") || url.startsWith("/generated/")) return "asset";
  return headers["next-action"] ? "action" : "page";
}

/** A query may hold what a user typed, and a long part of a path may be a one-time link's token. */
export const loggablePath = (url: string): string => url.split("?")[0].replace(/[^/]{24,}/g, "*");

/** Gives a function that logs and times a request. No label holds a path, which may name a private space. */
export function requestWatcher(
  registry: Registry,
): (request: IncomingMessage, response: ServerResponse) => void {
  const durations = new Histogram({
    name: "dock_request_seconds",
    help: "How long requests took.",
    labelNames: ["kind", "status"],
    registers: [registry],
  });
  return (request, response) => {
    const [start, kind, path] = [performance.now(), kindOf(request), loggablePath(request.url ?? "")];
    response.once("finish", () => {
      const [ms, status] = [performance.now() - start, response.statusCode];
      durations.observe({ kind, status }, ms / 1000);
      const level = status >= 500 ? "error" : status >= 400 ? "info" : "debug";
      log[level]({ method: request.method, path, status, ms: Math.round(ms) }, "Request");
    });
  };
}
