import type { Layout } from "../../dock/space/layout";
import { type Epoch, epochSchema, type Settings } from "../../dock/space/settings";
import type { Kernel } from "../../dock/spec/kernel";
import type { State } from "../learnwares/summary";
import type { Queries } from "../storage/database";
import type { StoredSpace } from "./stored-space";

/** With `layout`, `kernel` and `classes`: the key information that a developer builds a spec from. */
export interface SpaceSummary {
  name: string;
  description: string;
  layout: Layout;
  /** The class labels seen; none for regression. */
  classes: string[];
  /** Null until it has a task to fit one to. */
  kernel: Kernel | null;
  /** Null until its first upload is decided. */
  epoch: Epoch | null;
  settings: Settings;
  /** The number of its last event. */
  number: number;
  counts: Record<State, number>;
  private: boolean;
  demo: boolean;
  /** How long the files of models that are out of use are kept. Null is for good. */
  retentionDays: number | null;
  createdAt: Date;
}

export async function summariseSpace(
  db: Queries,
  { id, name, ...space }: StoredSpace,
): Promise<SpaceSummary> {
  const where = { spaceId: id };
  const counts = { queued: 0, active: 0, rejected: 0, retired: 0, held: 0, failed: 0 };
  for (const { state, _count } of await db.learnware.groupBy({ by: "state", where, _count: true })) {
    counts[state as State] = _count;
  }
  const row = await db.epoch.findFirst({ where, orderBy: { event: "desc" } });
  const epoch = row && epochSchema.parse(JSON.parse(row.record));
  return {
    ...space,
    name: name ?? "",
    epoch,
    kernel: epoch?.kernel ?? null,
    settings: epoch?.settings ?? space.settings,
    counts,
  };
}
