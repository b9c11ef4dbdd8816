import { openAsBlob, readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSpec } from "../../lib/dock/spec/build";
import { readTable } from "../../lib/dock/table/read";
import { acceptInvitation } from "../../lib/server/accounts/accept-invitation";
import { storeInvitation } from "../../lib/server/accounts/invitation";
import { signIn } from "../../lib/server/accounts/sign-in";
import { openDock } from "../../lib/server/dock";
import { buildCommand } from "../../scripts/build/command.mjs";
import { testSettings } from "../../test/support/settings";
import { upload } from "../../test/support/uploads";
import { journeyFile, PASSWORD } from "./steps";

export { LAYOUT, newSpace, submit, trained, upload } from "../../test/support/uploads";

const sessions = new Map();

/** The caller named `name`, whose account is made if need be. `signInAs` puts a browser in its session. */
async function account(dock, name, role = "developer") {
  const email = `${name.toLowerCase()}@example.com`;
  const known = await dock.db.user.findUnique({ where: { email } });
  if (known) return { dock, user: known };
  const { path } = await storeInvitation(dock.db, { role, note: "", setup: false });
  const user = await acceptInvitation(dock, {
    token: path.split("/").at(-1),
    name,
    email,
    password: PASSWORD,
  });
  sessions.set(user.id, await signIn(dock, { email, password: PASSWORD }));
  return { dock, user };
}

export async function signInAs(page, { user }) {
  const cookies = sessions.get(user.id).map((line) => /^([^=]+)=([^;]*)/.exec(line));
  await page
    .context()
    .addCookies(cookies.map(([, name, value]) => ({ name, value, domain: "127.0.0.1", path: "/" })));
}

/** Opens a data folder in this process, so that `fill` can call the real operations with no browser. */
export async function seedFolder(folder, fill) {
  const dock = await openDock(await testSettings(folder), join(await buildCommand(), "engine.worker.js"));
  try {
    const admin = await account(dock, "Admin", "admin");
    const result = await fill({ admin, account: (name, role?) => account(dock, name, role) });
    await dock.queue.idle();
    return result;
  } finally {
    await dock.close();
  }
}

const INPUTS = ["temperature", "humidity", "wind"];
const columns = INPUTS.map((name) => ({ name, type: "number", role: "feature" }));

/** A new space for the rentals models. Only an admin may make it, as it comes with settings. */
export const rentalsSpace = (settings = { threshold: 6 }) => ({
  name: "rentals",
  layout: { columns, target: "rentals", task: "regression" },
  settings,
});

/** Uploads one of the rentals models with the spec of its own table, and gives the decided learnware. */
export async function uploadRentals(caller, model, space = "rentals") {
  const name = model.replace(/\.\w+$/, "");
  const table = await readTable(await openAsBlob(journeyFile(`${name}.csv`)));
  const parts = {
    bytes: readFileSync(journeyFile(model)),
    signature: { inputs: INPUTS, classes: null },
    spec: buildSpec(table, { columns }),
  };
  return upload(caller, space, parts, name, model);
}
