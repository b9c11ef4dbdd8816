import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { resolve } from "node:path";
import next from "next";
import { z } from "zod";
import { Refusal } from "../dock/refusal";
import { createSetupLink } from "../server/accounts/create-setup-link";
import { openDock } from "../server/dock";
import { parseInput } from "../server/operation";
import { packageRoot } from "../server/paths";
import { setCurrentDock } from "../server/web/current-dock";

const BAD_PORT = "The port must be a whole number from 0 to 65535.";
const optionsSchema = z.object({
  port: z.coerce.number(BAD_PORT).int(BAD_PORT).min(0, BAD_PORT).max(65535, BAD_PORT),
  // Node would take an empty host to mean every address.
  host: z.string().min(1, "Give --host an address."),
  data: z.string().min(1, "Give --data a folder."),
  dev: z.boolean().default(false),
});

/** How long requests in hand may take to finish once a stop is asked for. */
const GRACE_MS = 10_000;

export async function serve(options: unknown): Promise<void> {
  const { port, host, data, dev } = parseInput(optionsSchema, options);
  Object.assign(process.env, { NEXT_TELEMETRY_DISABLED: "1", NODE_ENV: dev ? "development" : "production" });
  // The data folder holds password hashes and models, and may be one that others can enter.
  process.umask(0o077);
  const folder = resolve(data);
  const dock = await openDock(folder);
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
