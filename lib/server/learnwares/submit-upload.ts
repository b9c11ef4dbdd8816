import { z } from "zod";
import { signatureSchema } from "../../dock/model/predictor";
import { alignSpec } from "../../dock/spec/points";
import { specSchema } from "../../dock/spec/spec";
import { DockError } from "../errors";
import { cardSchema, learnwareNameSchema } from "../fields";
import { operation } from "../operation";
import { createSpace, newSpaceSchema } from "../spaces/create-space";
import { requireSpace } from "../spaces/stored-space";
import { checkSignature } from "./check-signature";

const inputSchema = z.object({
  /** The name of a space, or a new one to make. */
  space: z.union([z.string(), newSpaceSchema]),
  name: learnwareNameSchema,
  /** The hash that `storeModelFile` gave, and the name to download it under. */
  file: z.object({
    hash: z.hash("sha256"),
    name: z.string().regex(/^[^/\\\p{Cc}\p{Cs}]{1,255}$/u, "That is not a file's name."),
  }),
  signature: signatureSchema,
  spec: specSchema,
  card: cardSchema.prefault({}),
  /** The date of its data, in milliseconds since 1970 UTC. */
  date: z.int().min(0).max(Date.UTC(9999, 0)).optional(),
});

export interface Submission {
  id: number;
  version: number;
  space: string;
}

/** Queues an upload. What can be told without reading the model is refused here, and stores nothing. */
export const submitUpload = operation(
  { role: "developer", input: inputSchema },
  async (
    { dock: { db, queue }, user },
    { space: target, name, file, signature, spec, card, date },
  ): Promise<Submission> => {
    const stored = await db.modelFile.findUnique({
      where: { userId_hash: { userId: user.id, hash: file.hash } },
    });
    if (!stored) throw new DockError("invalid", "The dock does not have this model file. Send it again.");

    const { id, version, spaceId } = await db.$transaction(async (tx) => {
      const space =
        typeof target === "string"
          ? await requireSpace(tx, target)
          : await createSpace(tx, user, target, signature.classes ?? []);
      checkSignature(space, signature);
      const content = {
        signature: JSON.stringify(signature),
        spec: JSON.stringify(alignSpec(spec, space.layout.columns)),
        description: card.description,
      };
      const key = { spaceId: space.id, ownerId: user.id, name };
      const latest = await tx.learnware.aggregate({ where: key, _max: { version: true } });
      return tx.learnware.create({
        data: {
          ...key,
          version: (latest._max.version ?? 0) + 1,
          fileHash: file.hash,
          fileName: file.name,
          bytes: stored.bytes,
          tags: JSON.stringify(card.tags),
          licence: card.licence,
          date: new Date(date ?? Date.now()),
          content: { create: content },
          events: { create: { spaceId: space.id, kind: "upload", userId: user.id } },
        },
      });
    });
    queue.wake(spaceId);
    return { id, version, space: typeof target === "string" ? target : target.name };
  },
);
