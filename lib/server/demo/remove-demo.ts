import { z } from "zod";
import { createSetupLink } from "../accounts/create-setup-link";
import { operation } from "../operation";
import type { Queries } from "../storage/database";
import { freeFile } from "../storage/free-files";
import { TEAM_IDS } from "./accounts";

export interface DemoRemoval {
  /** When the caller's own account went with the demo and the dock has no admin: the link that makes one. */
  setupPath: string | null;
}

/** Removes the demo's spaces with all that anyone has sent to them, its accounts and its files. */
export const removeDemo = operation(
  { role: "admin", input: z.object({}) },
  async ({ dock, user }): Promise<DemoRemoval> => {
    const { db, files } = dock;
    await dock.demo.stop();
    const { spaces, hashes } = await db.$transaction(async (tx) => {
      const rows = await tx.space.findMany({
        // A filling may have been cut short before it marked its space.
        where: { OR: [{ demo: true }, { learnwares: { some: { ownerId: { in: TEAM_IDS } } } }] },
        select: { id: true },
      });
      const spaces = rows.map(({ id }) => id);
      const hashes = await releaseFiles(tx, spaces);
      await deleteSpaces(tx, spaces);
      // A guest who has worked in a real space stays, as that space's history names them.
      const idle = { demo: true, learnwares: { none: {} }, events: { none: {} } };
      await tx.modelFile.deleteMany({ where: { user: idle } });
      await tx.user.deleteMany({ where: idle });
      return { spaces, hashes };
    });
    for (const hash of hashes) await freeFile(db, files, hash);
    for (const space of spaces) dock.forgetSpace(space);
    await dock.scrub();
    const isGone = (await db.user.count({ where: { id: user.id } })) === 0;
    return { setupPath: isGone ? await createSetupLink(dock) : null };
  },
);

/** Ends people's claims on files that only these spaces use, and gives every file that may become unneeded. */
async function releaseFiles(tx: Queries, spaces: number[]): Promise<Set<string>> {
  const sent = await tx.learnware.findMany({
    where: { spaceId: { in: spaces }, ownerId: { notIn: TEAM_IDS } },
    select: { ownerId: true, fileHash: true },
  });
  const claimed = await tx.modelFile.findMany({ where: { user: { demo: true } }, select: { hash: true } });
  for (const { ownerId, fileHash } of sent) {
    const elsewhere = { ownerId, fileHash, spaceId: { notIn: spaces } };
    if ((await tx.learnware.count({ where: elsewhere })) === 0)
      await tx.modelFile.deleteMany({ where: { userId: ownerId, hash: fileHash } });
  }
  return new Set([...sent.map(({ fileHash }) => fileHash), ...claimed.map(({ hash }) => hash)]);
}

/** Each row goes before those that it refers to. */
async function deleteSpaces(tx: Queries, spaces: number[]): Promise<void> {
  const where = { spaceId: { in: spaces } };
  const decisions = await tx.decision.findMany({ where, select: { id: true } });
  await tx.delivery.deleteMany({ where: { decisionId: { in: decisions.map(({ id }) => id) } } });
  await tx.webhook.deleteMany({ where });
  await tx.appeal.deleteMany({ where: { learnware: where } });
  await tx.alias.deleteMany({ where });
  await tx.whatIf.deleteMany({ where });
  await tx.decision.deleteMany({ where });
  await tx.trial.deleteMany({ where });
  await tx.loss.deleteMany({ where });
  await tx.treeNode.deleteMany({ where });
  await tx.task.deleteMany({ where });
  await tx.epoch.deleteMany({ where });
  await tx.event.deleteMany({ where });
  await tx.learnware.deleteMany({ where });
  await tx.space.deleteMany({ where: { id: { in: spaces } } });
}
