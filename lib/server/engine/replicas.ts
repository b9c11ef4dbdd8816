import type { Change } from "../../dock/space/change";
import { Space } from "../../dock/space/space";
import type { StoredSpace } from "../spaces/stored-space";
import type { Database } from "../storage/database";
import { readChange } from "./change-rows";

/** Copies of spaces in memory, each caught up from the rows after its number. No model is run. */
export class Replicas {
  private readonly spaces = new Map<number, Space>();

  constructor(private readonly snapshots: Database) {}

  /** At least as new as `stored`. It may move on at any `await`, so read what you need in one go. */
  async current(stored: StoredSpace): Promise<Space> {
    const cached = this.spaces.get(stored.id);
    if (cached && cached.number >= stored.number) return cached;
    // These transactions take turns, so of many callers only the first reads the rows.
    return this.snapshots.$transaction(async (tx) => {
      const space = this.spaces.get(stored.id) ?? new Space(stored.layout, stored.settings);
      if (space.number < stored.number)
        this.apply(stored.id, space, await readChange(tx, stored.id, space.number));
      return space;
    });
  }

  isActive(learnware: number): boolean {
    return [...this.spaces.values()].some(({ active }) => active.has(learnware));
  }

  /** For a change that is stored. Should it break off half way, the space is forgotten. */
  apply(id: number, space: Space, change: Change): void {
    this.spaces.delete(id);
    space.apply(change);
    this.spaces.set(id, space);
  }
}
