import { rollups, sort } from "d3-array";
import { z } from "zod";
import { remembered } from "../../dock/remembered";
import { taskKindSchema } from "../../dock/space/layout";
import type { Dock } from "../dock";
import { type LearnwareSummary, summarySelect, toSummary } from "../learnwares/summary";
import { operation } from "../operation";
import { type Page, pageOf, pagingShape } from "../paging";
import { parseSpace, visibleTo } from "../spaces/stored-space";
import { type CardFacts, CardIndex } from "./card-index";
import { excerptOf } from "./excerpt";

const MOST_CHOICES = 30;

const inputSchema = z.object({
  words: z.string().trim().max(200, "Search with at most 200 characters.").default(""),
  task: taskKindSchema.optional(),
  /** A card must have them all. */
  tags: z.array(z.string().max(40)).max(20).default([]),
  licence: z.string().max(100).optional(),
  format: z.string().max(20).optional(),
  /** Also those that were retired or not added. */
  all: z.boolean().default(false),
  ...pagingShape,
});

export type Facet = "task" | "tags" | "licence" | "format";

export interface CardSearch extends Page<LearnwareSummary & { excerpt: string }> {
  /** No card has all the words, so these have some of them. */
  partial: boolean;
  /** The commonest values of each filter, with how many results each would give. */
  facets: Record<Facet, { value: string; count: number }[]>;
}

const indexes = new WeakMap<Dock, CardIndex>();

/** Full-text search over the names, tags, cards, owners and spaces of learnwares. */
export const searchCards = operation(
  { role: "reader", input: inputSchema },
  async ({ dock, user }, { words, all, task, tags, licence, format, ...paging }): Promise<CardSearch> => {
    const where = { name: { not: null }, ...visibleTo(user) };
    const spaces = (await dock.db.space.findMany({ where })).map(parseSpace);
    const index = remembered(indexes, dock, () => new CardIndex());
    await index.catchUp(dock.db, spaces);

    const tasks = new Map(spaces.map(({ id, layout }) => [id, layout.task]));
    const find = (combineWith: "AND" | "OR"): CardFacts[] =>
      index.find(words, combineWith).filter(({ spaceId, active }) => tasks.has(spaceId) && (all || active));
    const exact = find("AND");
    const found = exact.length > 0 ? exact : find("OR");

    const valuesOf = (card: CardFacts, facet: Facet): string[] =>
      facet === "tags" ? card.tags : [facet === "task" ? tasks.get(card.spaceId)! : card[facet]];
    const conditions = Object.entries({ task, tags, licence, format }).flatMap(([facet, values]) =>
      [values ?? []].flat().map((value) => ({ facet: facet as Facet, value })),
    );
    const passing = (except?: Facet): CardFacts[] =>
      found.filter((card) =>
        conditions.every(({ facet, value }) => facet === except || valuesOf(card, facet).includes(value)),
      );
    const matches = passing();
    const choices = (facet: Facet): CardSearch["facets"][Facet] => {
      // Another tag narrows the results, where another licence replaces the one chosen.
      const values = (facet === "tags" ? matches : passing(facet)).flatMap((card) => valuesOf(card, facet));
      const counts = rollups(values.filter(Boolean), ({ length }) => length, String);
      return sort(counts, (a, b) => b[1] - a[1] || a[0].localeCompare(b[0]))
        .slice(0, MOST_CHOICES)
        .map(([value, count]) => ({ value, count }));
    };

    const ids = pageOf(matches, paging).map(({ id }) => id);
    const rows = await dock.db.learnware.findMany({
      where: { id: { in: ids }, erasedEvent: null, space: visibleTo(user) },
      select: { ...summarySelect, content: { select: { description: true } } },
    });
    return {
      items: sort(rows, ({ id }) => ids.indexOf(id)).map(({ content, ...row }) => ({
        ...toSummary(row),
        excerpt: excerptOf(content?.description ?? "", words),
      })),
      page: paging.page,
      pageSize: paging.pageSize,
      total: matches.length,
      partial: found.length > exact.length,
      facets: {
        task: choices("task"),
        tags: choices("tags"),
        licence: choices("licence"),
        format: choices("format"),
      },
    };
  },
);
