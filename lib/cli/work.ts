import { Refusal } from "../dock/refusal";
import { openDock } from "../server/dock";
import { log } from "../server/log";
import { runProcess } from "./run-process";
import { settingsFrom } from "./server-options";

export async function work(options: { port?: string }): Promise<void> {
  const settings = settingsFrom(options);
  if (!settings.services)
    throw new Refusal(
      "A worker needs DATABASE_URL and DOCK_S3_BUCKET. On a data folder, `dock serve` does its own work.",
    );
  await runProcess(await openDock(settings), options.port ? settings.port : null, async (_, port) => ({
    handler: (_, response) => response.writeHead(404).end(),
    onReady: () => log.info({ threads: settings.threads, port: port || undefined }, "The worker is ready"),
  }));
}
