import { expect, test } from "vitest";
import { overwriteFile } from "../../../test/support/damage";
import { decisionsOf, fill, overlapping } from "../../../test/support/history";
import { startDock, submit } from "../../../test/support/server";
import { EMBEDDED, services, testSettings } from "../../../test/support/settings";
import { purgeFiles } from "../lifecycle/purge-files";
import { checkDock } from "./check-dock";
import { moveDock } from "./move-dock";

test.skipIf(!services)(
  "one stream gets the same decisions on SQLite, on PostgreSQL, and when moved half way",
  async () => {
    const models = overlapping(40);
    const [embedded, cluster, moving] = [
      await startDock(undefined, undefined, EMBEDDED),
      await startDock(),
      await startDock(undefined, undefined, EMBEDDED),
    ];
    await Promise.all([
      fill(embedded.admin, models),
      fill(cluster.admin, models),
      fill(moving.admin, models.slice(0, 15)),
    ]);
    const expected = await decisionsOf(embedded.dock);
    expect(new Set(expected.map(({ outcome }) => outcome))).toEqual(
      new Set(["admitted", "rejected", "retired"]),
    );
    expect(await decisionsOf(cluster.dock)).toEqual(expected);

    // Some uploads are still queued when it moves, and one table is longer than a page.
    await moving.dock.queue.stop();
    for (const model of models.slice(15, 20)) await submit(moving.admin, "plant", model);
    const rows = Array.from({ length: 450 }, (_, at) => ({
      spaceId: 1,
      userId: `u${at % 7}`,
      column: `c${at}`,
      alias: "é",
    }));
    await moving.dock.db.columnAlias.createMany({ data: rows });
    const target = (await testSettings(moving.folder)).services;
    await expect(moveDock(moving.folder, target)).rejects.toThrow("Another dock is using");
    const { fileHash } = await moving.dock.db.learnware.findUnique({ where: { id: 1 } });
    await moving.stop();
    await overwriteFile(moving.dock, fileHash, "junk");
    await expect(moveDock(moving.folder, target)).rejects.toThrow("missing or damaged");
    await overwriteFile(moving.dock, fileHash, models[0].bytes);
    expect((await moveDock(moving.folder, target)).check).toMatchObject({ ok: true, files: 20 });
    await expect(moveDock(moving.folder, target)).rejects.toThrow("holds a dock already");

    const { dock, admin } = await startDock(moving.folder);
    expect(await dock.db.columnAlias.count()).toBe(450);
    for (const model of models.slice(20)) await submit(admin, "plant", model);
    await dock.queue.idle();
    expect(await decisionsOf(dock)).toEqual(expected);

    const purged = await purgeFiles(admin, { space: "plant" });
    expect(purged.freedBytes).toBeGreaterThan(0);
    expect(await checkDock(dock)).toMatchObject({ ok: true, files: 40 - purged.files });
  },
  180_000,
);
