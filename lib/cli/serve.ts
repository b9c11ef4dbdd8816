import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import next from "next";
import { Refusal } from "../dock/refusal";
import { createSetupLink } from "../server/accounts/create-setup-link";
import { openDock } from "../server/dock";
import { packageRoot } from "../server/paths";
import { setCurrentDock } from "../server/web/current-dock";
import { settingsFrom } from "./server-options";

/** How long requests in hand may take to finish once a stop is asked for. */
const GRACE_MS = 10_000;

export async function serve(options: { dev?: boolean }): Promise<void> {
  const settings = settingsFrom(options);
  const { port, host, folder } = settings;
  const { dev = false } = options;
  Object.assign(process.env, { NEXT_TELEMETRY_DISABLED: "1", NODE_ENV: dev ? "development" : "production" });
  const dock = await openDock(settings);
  const stopAsked = new Promise((ask) => process.on("SIGINT", ask).on("SIGTERM", ask));
  try {
    setCurrentDock(dock);
    let handle: RequestListener = (_, response) => response.writeHead(503, { "Retry-After": "1" }).end();
    const server = createServer((request, response) => handle(request, response));
    const bound = await listen(server, port, host);
    try {
      const portal = next({ dev, dir: packageRoot, hostname: host, port: bound, httpServer: server });
      await portal.prepare();
      const setupPath = await createSetupLink(dock);
      handle = portal.getRequestHandler();
      announce(host, bound, folder, setupPath);
      await stopAsked;
      process.stderr.write("Stopping.\n");
    } finally {
      await close(server);
    }
  } finally {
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

function announce(host: string, port: number, folder: string, setupPath: string | null): void {
  const shown = ["0.0.0.0", "::"].includes(host) ? "localhost" : host;
  const origin = `http://${isIPv6(shown) ? `[${shown}]` : shown}:${port}`;
  console.log(`Learnware Dock is at ${origin}, with its data in ${folder}`);
  if (setupPath)
    console.log(`Open this one-time link to make the admin's account:\n\n  ${origin}${setupPath}\n`);
}

async function close(server: Server): Promise<void> {
  // A kept-alive connection turns idle only when its response ends, so look again and again.
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  await once(server.close(), "close", { signal: AbortSignal.timeout(GRACE_MS) }).catch(() =>
    server.closeAllConnections(),
  );
  clearInterval(sweep);
}
