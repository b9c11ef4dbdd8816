// `dock serve` without the pages: the same dock, queue and API, with no Next to start.
import { runProcess } from "../../lib/cli/run-process";
import { settingsFrom } from "../../lib/cli/server-options";
import { createSetupLink } from "../../lib/server/accounts/create-setup-link";
import { handleApi } from "../../lib/server/api/handle";
import { withApi } from "../../lib/server/api/listener";
import { openDock } from "../../lib/server/dock";
import { gate } from "../../lib/server/web/gate";

const settings = settingsFrom({});
const dock = await openDock(settings, process.env.WORKER_FILE);
await runProcess(dock, settings.port, async (_, port) => {
  const [origin, path] = [`http://127.0.0.1:${port}`, await createSetupLink(dock)];
  return {
    handler: gate(
      settings,
      withApi((request) => handleApi(dock, request)),
    ),
    onReady: () => console.log(`The API is at ${origin}, and its setup link ${origin}${path}`),
  };
});
