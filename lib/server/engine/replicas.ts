import { sum } from "d3-array";
import { remembered } from "../../dock/remembered";
import type { Change } from "../../dock/space/change";
import { Space } from "../../dock/space/space";
import type { StoredSpace } from "../spaces/stored-space";
import type { Database } from "../storage/database";
import { readChange } from "./change-rows";
import { adoptSketches } from "./sketch-records";
import type { SpecSource } from "./spec-sources";

const MAX_UPLOADS = 30_000;

type Origin = Pick<StoredSpace, "id" | "layout" | "settings">;

/** Copies of spaces in memory, each caught up from the rows after its number. No model is run. */
export class Replicas {
  /** The one used longest ago comes first. */
  private readonly spaces = new Map<number, Space>();
  private readonly reading = new Map<number, Promise<Space>>();

  /** Beyond `maxUploads` in all, it forgets the spaces used longest ago, but never the last. */
  constructor(
    private readonly snapshots: Database,
    private readonly specs?: SpecSource,
    private readonly maxUploads = MAX_UPLOADS,
  ) {}

  /** At least as new as `stored`. It may move on at any `await`, so read what you need in one go. */
  async current(stored: StoredSpace): Promise<Space> {
    const { id, number } = stored;
    let space = this.spaces.get(id);
    while (!space || space.number < number) space = await this.read(stored);
    if (this.spaces.get(id) === space && this.spaces.delete(id)) this.spaces.set(id, space);
    return space;
  }

  /** Catches up a space that it holds, so that the next caller need not. That caller meets any error again. */
  async refresh(id: number): Promise<void> {
    const space = this.spaces.get(id);
    if (space) await this.read({ id, layout: space.layout, settings: space.settings }).catch(() => {});
  }

  forget(id: number): void {
    this.spaces.delete(id);
  }

  /** For a change that is stored. Should it break off half way, the space is forgotten. */
  apply(id: number, space: Space, change: Change): void {
    this.spaces.delete(id);
    space.apply(change);
    let total = space.uploads.size + sum(this.spaces.values(), ({ uploads }) => uploads.size);
    for (const [oldest, { uploads }] of this.spaces) {
      if (total <= this.maxUploads) break;
      this.spaces.delete(oldest);
      total -= uploads.size;
    }
    this.spaces.set(id, space);
  }

  /** Of many callers only one reads the rows. */
  private read(stored: Origin): Promise<Space> {
    const { id } = stored;
    return remembered(this.reading, id, () => this.catchUp(stored).finally(() => this.reading.delete(id)));
  }

  private async catchUp({ id, layout, settings }: Origin): Promise<Space> {
    const space = this.spaces.get(id) ?? new Space(layout, settings);
    const change = await this.snapshots.$transaction((tx) => readChange(tx, id, space.number, this.specs));
    this.apply(id, space, change);
    adoptSketches(space, change.sketches!);
    return space;
  }
}
