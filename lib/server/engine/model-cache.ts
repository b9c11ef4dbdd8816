import { LRUCache } from "lru-cache";
import { bindModel } from "../../dock/model/bind";
import { type Predictor, signatureSchema } from "../../dock/model/predictor";
import { readModel } from "../../dock/model/read";
import { Refusal } from "../../dock/refusal";
import type { LoadModel } from "../../dock/space/change";
import { graphRunner } from "../../node/graph-runner";
import type { Database } from "../storage/database";
import { DAMAGED, type FileStore } from "../storage/file-store";
import { fromStorage } from "./storage-fault";

const MAX_BYTES = 384 * 2 ** 20;

/** Loads models on demand, and keeps the most recently used up to a bound in bytes. */
export function cachedModels(
  db: Database,
  files: FileStore,
  {
    maxBytes = MAX_BYTES,
    isActive = () => false,
  }: { maxBytes?: number; isActive?(id: number): boolean } = {},
): LoadModel {
  const cache = new LRUCache<number, Predictor>({ maxSize: maxBytes });
  const isPurged = async (id: number): Promise<boolean> =>
    (await fromStorage(() => db.learnware.count({ where: { id, purgedAt: { not: null } } }))) > 0;

  return async (id) => {
    const cached = cache.get(id);
    // A file that is not active may have been purged since, and a decision must not depend on the cache.
    if (cached && (isActive(id) || !(await isPurged(id)))) return cached;
    const { fileHash, format, content, purgedAt } = await fromStorage(() =>
      db.learnware.findUniqueOrThrow({
        where: { id },
        select: { fileHash: true, format: true, purgedAt: true, content: { select: { signature: true } } },
      }),
    );
    if (purgedAt) throw new Refusal("This model's file was purged.");
    const bytes = await fromStorage(() => files.read(fileHash));
    if (!bytes) throw new Refusal(DAMAGED);
    const model = await readModel(bytes, { runner: graphRunner });
    if (!format)
      await fromStorage(() => db.learnware.updateMany({ where: { id }, data: { format: model.format } }));
    const predictor = bindModel(model, signatureSchema.parse(JSON.parse(content!.signature)));
    cache.set(id, predictor, { size: Math.ceil(model.memoryBytes) + 1 });
    return predictor;
  };
}
