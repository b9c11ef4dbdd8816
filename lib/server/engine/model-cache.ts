import { LRUCache } from "lru-cache";
import { bindModel } from "../../dock/model/bind";
import { type Predictor, signatureSchema } from "../../dock/model/predictor";
import { readModel } from "../../dock/model/read";
import { Refusal } from "../../dock/refusal";
import type { LoadModel } from "../../dock/space/change";
import { graphRunner } from "../../node/graph-runner";
import { DAMAGED } from "../storage/file-store";
import type { Storage } from "../storage/storage";
import { fromStorage } from "./storage-fault";

const MAX_BYTES = 256 * 2 ** 20;
/** Small models are quick to read again, and their many arrays leave gaps in memory. */
const MAX_MODELS = 3000;
/** What the objects around a model's arrays take, which counts when the models are small. */
const OBJECT_BYTES = 8000;

interface Loaded {
  predictor: Predictor;
  format: string;
}

/** For the length of one job. */
export interface Loader extends LoadModel {
  /** Of the models that it has given. */
  formats: ReadonlyMap<number, string>;
}

/** Loads models on demand, and keeps the most recently used up to a bound in bytes. */
export class ModelCache {
  private readonly kept: LRUCache<number, Loaded>;

  constructor(
    private readonly storage: Pick<Storage, "db" | "files">,
    maxBytes = MAX_BYTES,
  ) {
    this.kept = new LRUCache({ maxSize: maxBytes, max: MAX_MODELS });
  }

  /**
   * A file that is not `active` may have been purged since it was read, and a decision must not depend on the
   * cache. So a loader asks the database, the first time that it gives such a model.
   */
  loader(active: ReadonlySet<number> = new Set()): Loader {
    const formats = new Map<number, string>();
    const load = async (id: number): Promise<Predictor> => {
      const kept = this.kept.get(id);
      const isGood = kept && (active.has(id) || formats.has(id) || !(await this.isPurged(id)));
      const { predictor, format } = isGood ? kept : await this.read(id);
      formats.set(id, format);
      return predictor;
    };
    return Object.assign(load, { formats });
  }

  private async isPurged(id: number): Promise<boolean> {
    const where = { id, purgedAt: { not: null } };
    return (await fromStorage(() => this.storage.db.learnware.count({ where }))) > 0;
  }

  private async read(id: number): Promise<Loaded> {
    const { db, files } = this.storage;
    const { fileHash, content, purgedAt } = await fromStorage(() =>
      db.learnware.findUniqueOrThrow({
        where: { id },
        select: { fileHash: true, purgedAt: true, content: { select: { signature: true } } },
      }),
    );
    if (purgedAt) throw new Refusal("This model's file was purged.");
    const bytes = await fromStorage(() => files.read(fileHash));
    if (!bytes) throw new Refusal(DAMAGED);
    const model = await readModel(bytes, { runner: graphRunner });
    const predictor = bindModel(model, signatureSchema.parse(JSON.parse(content!.signature)));
    const loaded = { predictor, format: model.format };
    this.kept.set(id, loaded, { size: Math.ceil(model.memoryBytes) + OBJECT_BYTES });
    return loaded;
  }
}
