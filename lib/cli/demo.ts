import { needsSetup } from "../server/accounts/needs-setup";
import { demoStatus } from "../server/demo/get-demo";
import { createDemoLink } from "../server/demo/link";
import { beginDemo } from "../server/demo/start-demo";
import type { Dock } from "../server/dock";

/**
 * Makes the demo's link, when it was asked for or while nobody has made the dock their own.
 * Gives what prints it, for when the server is ready.
 */
export async function offerDemo(dock: Dock, asked = false): Promise<(origin: string) => void> {
  if (!asked && !(await needsSetup(dock))) return () => {};
  if (asked) await beginDemo(dock);
  const path = await createDemoLink(dock, asked);
  const purpose = asked
    ? "Open this one-time link to sign in to the demo"
    : "Or look around a demo first, with no account";
  return (origin) => {
    console.log(`${purpose}:\n\n  ${origin}${path}\n`);
    // The server may be stopped before the end, and then there is nothing to say.
    if (asked) reportFilling(dock).catch(() => {});
  };
}

async function reportFilling(dock: Dock): Promise<void> {
  const { state, planned } = await demoStatus(dock);
  if (state === "ready") return;
  console.log(`Training and uploading the demo's ${planned} models. The home page shows how far it is.`);
  await dock.demo.fill(dock);
  const end = await demoStatus(dock);
  if (end.failure) console.log(`The demo stopped. ${end.failure}`);
  if (end.state === "ready") console.log("The demo is ready.");
}
