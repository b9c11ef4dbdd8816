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
    const space = this.spaces.get(stored.id) ?? new Space(stored.layout, stored.settings);
    this.spaces.set(stored.id, space);
    if (space.number >= stored.number) return space;
    // These transactions take turns, so of many callers only the first reads the rows.
    await this.snapshots.$transaction(async (tx) => {
      if (space.number < stored.number) space.apply(await readChange(tx, stored.id, space.number));
    });
    return space;
  }
}
