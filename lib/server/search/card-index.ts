import MiniSearch from "minisearch";
import type { StoredSpace } from "../spaces/stored-space";
import type { Queries } from "../storage/database";

/** Between batches the process serves other requests. */
const BATCH = 250;
/** The states of uploads that the dock has read as models and judged. */
const LISTED = new Set(["active", "retired", "rejected"]);
const STOP_WORDS = new Set("a an and for from in of on or the to with".split(" "));

/** What the filters look at. */
export interface CardFacts {
  id: number;
  spaceId: number;
  active: boolean;
  tags: string[];
  licence: string;
  format: string;
}

function toTerm(word: string): string | null {
  const term = word.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return STOP_WORDS.has(term) ? null : term;
}

/**
 * A full-text index of cards in one process's memory. Like a replica, it catches up from the rows after
 * each space's last event, so it needs nothing of the database and no word from other processes.
 */
export class CardIndex {
  private readonly text = new MiniSearch({
    fields: ["name", "tags", "description", "owner", "space"],
    processTerm: toTerm,
    searchOptions: {
      boost: { name: 3, tags: 3, space: 1.5 },
      prefix: (term) => term.length > 2,
      // One digit off is another station or year.
      fuzzy: (term) => (/^\p{L}{5,}$/u.test(term) ? 1 : false),
    },
  });
  private readonly facts = new Map<number, CardFacts>();
  private readonly reached = new Map<number, number>();
  private turn: Promise<unknown> = Promise.resolve();

  /** Callers take turns, so of many only the first reads the rows. */
  catchUp(db: Queries, spaces: readonly StoredSpace[]): Promise<void> {
    const done = this.turn.then(async () => {
      await this.forgetRemoved(db);
      for (const space of spaces) await this.read(db, space);
    });
    this.turn = done.catch(() => {});
    return done;
  }

  /** Best first, or newest first when there are no words. */
  find(words: string, combineWith: "AND" | "OR"): CardFacts[] {
    if (words === "") return [...this.facts.values()].sort((a, b) => b.id - a.id);
    return this.text.search(words, { combineWith }).map(({ id }) => this.facts.get(id)!);
  }

  private async forgetRemoved(db: Queries): Promise<void> {
    const where = { id: { in: [...this.reached.keys()] } };
    const left = new Set((await db.space.findMany({ where, select: { id: true } })).map(({ id }) => id));
    if (left.size === this.reached.size) return;
    for (const { id, spaceId } of this.facts.values()) if (!left.has(spaceId)) this.drop(id);
    for (const id of this.reached.keys()) if (!left.has(id)) this.reached.delete(id);
  }

  private drop(id: number): void {
    if (this.facts.delete(id)) this.text.discard(id);
  }

  private async read(db: Queries, space: StoredSpace): Promise<void> {
    const reached = this.reached.get(space.id) ?? 0;
    if (reached >= space.number) return;
    const changed = await db.learnware.findMany({
      where: { spaceId: space.id, stateEvent: { gt: reached } },
      select: { id: true },
    });
    const about = [space.name, space.layout.target, space.description.slice(0, 300)].join(" ");
    for (let start = 0; start < changed.length; start += BATCH) {
      const rows = await db.learnware.findMany({
        where: { id: { in: changed.slice(start, start + BATCH).map(({ id }) => id) } },
        select: {
          ...{ id: true, name: true, state: true, tags: true, licence: true, format: true },
          owner: { select: { name: true } },
          content: { select: { description: true } },
        },
      });
      for (const { id, name, state, licence, format, owner, content, ...row } of rows) {
        this.drop(id);
        // An erased upload has no content.
        if (!content || !LISTED.has(state)) continue;
        const tags: string[] = JSON.parse(row.tags);
        const active = state === "active";
        this.facts.set(id, { id, spaceId: space.id, active, tags, licence, format: format ?? "" });
        this.text.add({ id, name, tags: tags.join(" "), owner: owner.name, space: about, ...content });
      }
      await new Promise(setImmediate);
    }
    this.reached.set(space.id, space.number);
  }
}
