import type { Dock } from "../dock";
import { storeInvitation } from "./invitation";
import { needsSetup } from "./needs-setup";

/** For whoever starts the server: the path that makes the first admin, or null once there is one. */
export async function createSetupLink(dock: Dock): Promise<string | null> {
  await dock.db.invitation.deleteMany({ where: { setup: true } });
  if (!(await needsSetup(dock))) return null;
  return (await storeInvitation(dock.db, { role: "admin", note: "", setup: true })).path;
}
