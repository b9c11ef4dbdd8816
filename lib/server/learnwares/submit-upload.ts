import { z } from "zod";
import { alignSpec } from "../../dock/spec/points";
import type { User } from "../accounts/user";
import { queueEvent } from "../engine/events";
import { DockError } from "../errors";
import { cardSchema, idempotencyKeySchema } from "../fields";
import { checkQueueRoom } from "../limits/quotas";
import { operation } from "../operation";
import { createSpace, newSpaceSchema } from "../spaces/create-space";
import { requireSpace, visibleTo } from "../spaces/stored-space";
import type { Queries } from "../storage/database";
import { packSpec } from "../storage/packed-spec";
import { checkReport } from "../trials/check-report";
import { checkSignature } from "./check-signature";
import { uploadFieldsSchema } from "./upload-fields";

const inputSchema = uploadFieldsSchema.extend({
  /** The name of a space, or a new one to make. */
  space: z.union([z.string(), newSpaceSchema]),
  /** The hash that `storeModelFile` gave, and the name to download it under. */
  file: z.object({
    hash: z.hash("sha256"),
    name: z.string().regex(/^[^/\\\p{Cc}\p{Cs}]{1,255}$/u, "That is not a file's name."),
  }),
  card: cardSchema.prefault({}),
  /** Sending the same upload again with the same key gives the first answer, and stores nothing more. */
  idempotencyKey: idempotencyKeySchema.optional(),
});

export interface Submission {
  id: number;
  version: number;
  space: string;
}

type Input = z.output<typeof inputSchema>;

const nameOf = (space: Input["space"]): string => (typeof space === "string" ? space : space.name);

/** A retry may bring another spec or trial, since the space has moved on, but not another model. */
async function sentBefore(
  tx: Queries,
  user: User,
  { idempotencyKey, space, name, file }: Input,
): Promise<{ id: number; version: number; spaceId: number } | null> {
  if (idempotencyKey === undefined) return null;
  const where = { ownerId: user.id, idempotencyKey };
  if ((await tx.learnware.count({ where })) === 0) return null;
  const sameSpace = { AND: visibleTo(user), OR: [{ name: nameOf(space) }, { name: null }] };
  const same = await tx.learnware.findFirst({
    where: { ...where, name, fileHash: file.hash, space: sameSpace },
  });
  if (same) return same;
  throw new DockError("conflict", "You have used this idempotency key for another upload. Choose a new one.");
}

/** Queues an upload. What can be told without reading the model is refused here, and stores nothing. */
export const submitUpload = operation(
  { role: "developer", input: inputSchema },
  async ({ dock: { db, queue }, user }, input): Promise<Submission> => {
    const { space: target, name, file, signature, spec, report, card, date, idempotencyKey } = input;
    const { id, version, spaceId } = await db.$transaction(async (tx) => {
      const earlier = await sentBefore(tx, user, input);
      if (earlier) return earlier;
      await checkQueueRoom(tx, user.id);
      const stored = await tx.modelFile.findUnique({
        where: { userId_hash: { userId: user.id, hash: file.hash } },
      });
      if (!stored) throw new DockError("invalid", "The dock does not have this model file. Send it again.");
      const space =
        typeof target === "string"
          ? await requireSpace(tx, user, target)
          : await createSpace(tx, user, target, signature.classes ?? []);
      checkSignature(space, signature);
      if (report) await checkReport(tx, space, report);
      const content = {
        signature: JSON.stringify(signature),
        spec: packSpec(alignSpec(spec, space.layout.columns)),
        description: card.description,
      };
      const key = { spaceId: space.id, ownerId: user.id, name };
      const latest = await tx.learnware.aggregate({ where: key, _max: { version: true } });
      const learnware = await tx.learnware.create({
        data: {
          ...key,
          version: (latest._max.version ?? 0) + 1,
          fileHash: file.hash,
          fileName: file.name,
          bytes: stored.bytes,
          tags: JSON.stringify(card.tags),
          licence: card.licence,
          date: new Date(date),
          idempotencyKey,
        },
        select: { id: true, version: true, spaceId: true },
      });
      await tx.learnwareContent.create({
        data: { ...content, learnwareId: learnware.id },
        select: { learnwareId: true },
      });
      await queueEvent(tx, space.id, user.id, { kind: "upload", learnware: learnware.id, report });
      return learnware;
    });
    queue.wake(spaceId);
    return { id, version, space: nameOf(target) };
  },
);
