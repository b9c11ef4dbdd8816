// `npm run fixture` writes this version's small data folder. With --release, every later version has to open it.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { acceptInvitation } from "../../lib/server/accounts/accept-invitation";
import { createSetupLink } from "../../lib/server/accounts/create-setup-link";
import { openDock } from "../../lib/server/dock";
import { eraseLearnware } from "../../lib/server/lifecycle/erase-learnware";
import { overrideLearnware } from "../../lib/server/lifecycle/override-learnware";
import { setAlias } from "../../lib/server/lifecycle/set-alias";
import { backUp } from "../../lib/server/maintenance/backup";
import { readSettings } from "../../lib/server/settings";
import { shareTrial } from "../../lib/server/trials/share-trial";
import { version } from "../../package.json";
import { buildCommand } from "../../scripts/build/command.mjs";
import { ACCOUNT, DATA_FOLDERS, schemaHash } from "../support/data-folders";
import { decisionsOf, fill, overlapping } from "../support/history";
import { LAYOUT, submit, trained, upload } from "../support/uploads";

const target = join(DATA_FOLDERS, version);
const contents = join(target, "contents.json");
if (existsSync(contents) && JSON.parse(readFileSync(contents, "utf8")).released)
  throw new Error(`Version ${version} is released, so its folder stays as it is. Raise the version first.`);

process.env.DOCK_LOG_LEVEL = "warn";
const folder = mkdtempSync(join(tmpdir(), "dock-"));
const dock = await openDock(
  readSettings({ DOCK_DATA: folder }),
  join(await buildCommand(), "engine.worker.js"),
);
const token = (await createSetupLink(dock)).split("/").at(-1);
const admin = { dock, user: await acceptInvitation(dock, { ...ACCOUNT, token, name: "admin" }) };

const models = overlapping(10);
await fill(admin, models.slice(0, 9));
const [first, second] = await dock.db.learnware.findMany({
  where: { state: "active" },
  orderBy: { id: "asc" },
});
await setAlias(admin, { id: first.id, alias: "production" });
await overrideLearnware(admin, { id: second.id, action: "pin", note: "In use." });
const scores = [first, second].map(({ id }, at) => ({ learnware: id, score: 0.5 + at }));
const report = { rows: 100, constant: 3, own: 0.4, scores };
await shareTrial(admin, { space: "plant", spec: models[0].spec, report });
await upload(admin, "plant", {
  ...trained(2, 9),
  report,
  card: { description: "A **card**.", tags: ["tag"] },
});
await eraseLearnware(admin, await upload(admin, "plant", trained(20, 21)));
await upload(admin, "plant", { ...models[0], bytes: "no model" });
const grades = { name: "grades", private: true, layout: { ...LAYOUT, task: "classification" } };
await upload(admin, grades, trained(0, 1, { classes: ["low", "mid", "top"] }));
await dock.queue.stop();
const queued = await submit(admin, "plant", models[9]);

rmSync(target, { recursive: true, force: true });
await backUp(folder, target);
const decisions = (await decisionsOf(dock)).map(({ learnware, outcome }) => [learnware, outcome]);
const written = {
  released: process.argv.includes("--release"),
  schema: await schemaHash(),
  queued: queued.id,
  decisions,
};
writeFileSync(contents, `${JSON.stringify(written)}\n`);
await dock.close();
rmSync(folder, { recursive: true });
console.log(`Wrote ${target}`);
