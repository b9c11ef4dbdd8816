import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage, RequestListener } from "node:http";
import { collectDefaultMetrics, Registry } from "prom-client";
import type { Dock } from "../dock";
import type { Failure } from "../errors";
import { log } from "../log";
import { spaceMetrics } from "./metrics";
import { requestWatcher } from "./requests";

type Answer = [status: number, body: object | string];

const refusal = (status: number, error: Failure): Answer => [status, { ok: false, error }];
const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

export interface Monitor {
  listener: RequestListener;
  /** Makes the process ready, with `handler` for all that is no probe. With null it is ready no more. */
  serve(handler: RequestListener | null): void;
}

/** Answers for a process's health and metrics, and logs and times every other request. */
export function monitor({ db, files, settings }: Dock): Monitor {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const watch = requestWatcher(registry);
  let handler: RequestListener | null = null;
  const notServing = refusal(503, {
    code: "unavailable",
    message: "The dock is starting or stopping. Try again shortly.",
  });

  async function readiness(): Promise<Answer> {
    if (!handler) return notServing;
    const checks = await Promise.allSettled([db.secret.count(), files.ping()]);
    const [database, store] = checks.map(({ status }) => (status === "fulfilled" ? "ok" : "unavailable"));
    const ready = database === "ok" && store === "ok";
    return [ready ? 200 : 503, { status: ready ? "ok" : "unavailable", database, files: store }];
  }

  async function metrics({ headers }: IncomingMessage): Promise<Answer> {
    if (!settings.metricsToken)
      return refusal(404, { code: "not-found", message: "Set DOCK_METRICS_TOKEN to serve metrics." });
    if (!timingSafeEqual(digest(headers.authorization ?? ""), digest(`Bearer ${settings.metricsToken}`)))
      return refusal(401, { code: "unauthenticated", message: "Send DOCK_METRICS_TOKEN as a bearer token." });
    const spaces = await spaceMetrics(db).catch((err) =>
      log.warn({ err }, "The spaces' metrics could not be read"),
    );
    return [200, `${await registry.metrics()}\n${spaces ?? ""}`];
  }

  const probes = new Map<string, (request: IncomingMessage) => Promise<Answer>>([
    ["/api/health", readiness],
    ["/api/health/live", async () => [200, { status: "ok" }]],
    ["/metrics", metrics],
  ]);

  const listener: RequestListener = async (request, response) => {
    const probe = probes.get(request.url!.split("?")[0]);
    if (!probe) watch(request, response);
    if (!probe && handler) return handler(request, response);
    const [status, body] = probe ? await probe(request) : notServing;
    const isText = typeof body === "string";
    response.writeHead(status, {
      "Content-Type": isText ? registry.contentType : "application/json",
      "Cache-Control": "no-store",
      ...(status === 503 && { "Retry-After": "1" }),
    });
    response.end(isText ? body : JSON.stringify(body));
  };
  return { listener, serve: (next) => void (handler = next) };
}
