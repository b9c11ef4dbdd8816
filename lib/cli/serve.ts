import { isIPv6 } from "node:net";
import next from "next";
import { createSetupLink } from "../server/accounts/create-setup-link";
import { handleApi } from "../server/api/handle";
import { withApi } from "../server/api/listener";
import { openDock } from "../server/dock";
import { engineWorkerFile, packageRoot } from "../server/paths";
import type { DockSettings } from "../server/settings";
import { setCurrentDock } from "../server/web/current-dock";
import { gate } from "../server/web/gate";
import { offerDemo } from "./demo";
import { runProcess } from "./run-process";
import { settingsFrom } from "./server-options";

export async function serve(options: { dev?: boolean; demo?: boolean }): Promise<void> {
  const settings = settingsFrom(options);
  const { dev = false } = options;
  Object.assign(process.env, { NEXT_TELEMETRY_DISABLED: "1", NODE_ENV: dev ? "development" : "production" });
  const dock = await openDock(settings, engineWorkerFile, !settings.services);
  setCurrentDock(dock);
  await runProcess(dock, settings.port, async (httpServer, port) => {
    const portal = next({ dev, dir: packageRoot, hostname: settings.host, port, httpServer });
    await portal.prepare();
    const setupPath = await createSetupLink(dock);
    const showDemo = await offerDemo(dock, options.demo);
    return {
      handler: gate(
        settings,
        withApi((request) => handleApi(dock, request), portal.getRequestHandler()),
        dev,
      ),
      onReady: () => showDemo(announce(settings, port, setupPath)),
    };
  });
}

/** Gives the address that links start with. */
function announce(
  { host, publicUrl, folder, services }: DockSettings,
  port: number,
  setupPath: string | null,
): string {
  const shown = ["0.0.0.0", "::"].includes(host) ? "localhost" : host;
  const origin = `http://${isIPv6(shown) ? `[${shown}]` : shown}:${port}`;
  const data = services ? "PostgreSQL and S3. Uploads wait until a `dock worker` runs." : folder;
  console.log(`Learnware Dock is at ${origin}, with its data in ${data}`);
  if (setupPath)
    console.log(
      `Open this one-time link to make the admin's account:\n\n  ${publicUrl ?? origin}${setupPath}\n`,
    );
  return publicUrl ?? origin;
}
