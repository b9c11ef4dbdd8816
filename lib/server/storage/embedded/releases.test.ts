import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFailed, test } from "vitest";
import { ACCOUNT, DATA_FOLDERS, schemaHash } from "../../../../test/support/data-folders";
import { decisionsOf } from "../../../../test/support/history";
import { temporaryFolder, trained, upload, workerFile } from "../../../../test/support/server";
import { openDock } from "../../dock";
import { getLearnware } from "../../learnwares/get-learnware";
import { checkDock } from "../../maintenance/check-dock";
import { searchSpace } from "../../search/search-space";
import { readSettings } from "../../settings";
import { withStorage } from "../storage";
import { migrate } from "./migrate";
import { withConnection } from "./sqlite";

const REWRITE = "This version is not released, so run `npm run fixture` to write its data folder anew.";

test.for(readdirSync(DATA_FOLDERS))(
  "the data folder of version %s opens whole",
  async (version, { skip, onTestFinished }) => {
    const written = JSON.parse(readFileSync(join(DATA_FOLDERS, version, "contents.json"), "utf8"));
    if (!written.released) {
      skip(written.schema !== (await schemaHash()), `The schema has changed. ${REWRITE}`);
      onTestFailed(() => console.error(`Has a stored format changed? ${REWRITE}`));
    }
    const folder = temporaryFolder();
    cpSync(join(DATA_FOLDERS, version), folder, { recursive: true });
    const dock = await openDock(readSettings({ DOCK_DATA: folder }), workerFile);
    onTestFinished(dock.close);
    await dock.queue.idle();

    const { user } = await dock.auth.api.signInEmail({ body: ACCOUNT });
    const admin = { dock, user };
    expect((await checkDock(dock)).faults).toEqual([]);
    const decisions = (await decisionsOf(dock)).map(({ learnware, outcome }) => [learnware, outcome]);
    expect(decisions.slice(0, written.decisions.length)).toEqual(written.decisions);
    expect(await dock.db.learnware.count()).toBe(written.queued);
    for (const { id } of await dock.db.learnware.findMany({ where: { erasedEvent: null } }))
      expect((await getLearnware(admin, { id })).state).not.toBe("queued");

    const novel = trained(30, 40);
    expect((await upload(admin, "plant", novel)).state).not.toBe("failed");
    expect((await searchSpace(admin, { space: "plant", spec: novel.spec })).matches).not.toEqual([]);
  },
);

test("a folder from a newer release is refused, by the server and by the other commands", async () => {
  const folder = temporaryFolder();
  await migrate(folder);
  await withConnection(folder, (client) => client.execute("PRAGMA user_version=1000"));
  await expect(openDock(readSettings({ DOCK_DATA: folder }))).rejects.toThrow("newer version");
  await expect(withStorage({ folder }, checkDock)).rejects.toThrow("newer version");
});
