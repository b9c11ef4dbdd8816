import { readSettings } from "../../lib/server/settings";

/** The settings of a test's dock. `env` holds variables as docs/settings.md names them. */
export async function testSettings(folder, env = {}) {
  return readSettings({ DOCK_DATA: folder, ...env });
}
