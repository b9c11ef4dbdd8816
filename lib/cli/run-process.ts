import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { setFlagsFromString } from "node:v8";
import { Refusal } from "../dock/refusal";
import type { Dock } from "../server/dock";
import { log, logConsole } from "../server/log";
import { monitor } from "../server/monitoring/monitor";

/** How long requests in hand may take to finish once a stop is asked for. */
const GRACE_MS = 10_000;
/** Longer than proxies and clients keep an idle connection, so that none sends on one that we are closing. */
const KEEP_ALIVE_MS = 95_000;

export interface Service {
  handler: RequestListener;
  /** Called once requests are being answered. */
  onReady(): void;
}

/** Serves an open dock until a signal asks for a stop, then closes it. With a null port it only waits. */
export async function runProcess(
  dock: Dock,
  port: number | null,
  start: (server: Server, port: number) => Promise<Service>,
): Promise<never> {
  // On a machine with memory to spare, V8 lets each thread's heap grow to four times what is in use.
  setFlagsFromString("--heap-growing-percent=40");
  const stopAsked = new Promise((ask) => process.on("SIGINT", ask).on("SIGTERM", ask));
  const { listener, serve } = monitor(dock);
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, listener);
  try {
    const { handler, onReady } = await start(
      server,
      port === null ? 0 : await listen(server, port, dock.settings.host),
    );
    if (process.env.NODE_ENV !== "development") logConsole();
    serve(handler);
    onReady();
    await stopAsked;
    log.info("Stopping");
    serve(null);
  } finally {
    await close(server);
    await dock.close();
  }
  // Next keeps timers and watchers of its own.
  process.exit();
}

async function listen(server: Server, port: number, host: string): Promise<number> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new Refusal(
      code === "EADDRINUSE"
        ? `Port ${port} is in use. Choose another with --port.`
        : `Cannot listen: ${message}`,
    );
  }
  return (server.address() as AddressInfo).port;
}

async function close(server: Server): Promise<void> {
  // A kept-alive connection turns idle only when its response ends, so look again and again.
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  await once(server.close(), "close", { signal: AbortSignal.timeout(GRACE_MS) }).catch(() =>
    server.closeAllConnections(),
  );
  clearInterval(sweep);
}
