import { z } from "zod";
import { describedIn, type Portrait, portrayed } from "../../dock/match/portrait";
import { answersOf, RECENT_TRIALS, skillOf } from "../../dock/match/promise";
import { unpackOutputs } from "../../dock/space/packing";
import { operation } from "../operation";
import { parseSpace, type StoredSpace, visibleTo } from "../spaces/stored-space";
import type { Queries } from "../storage/database";
import { unpackSpec } from "../storage/packed-spec";

/** For each column, the latest names that users have given it. */
const MOST_ALIASES = 10;

async function portraitOf(db: Queries, space: StoredSpace, among: number): Promise<Portrait> {
  const { id: spaceId, name, layout } = space;
  const tasks = await db.task.findMany({ where: { spaceId }, select: { id: true }, orderBy: { id: "asc" } });
  const ids = portrayed(tasks, layout, among).map(({ id }) => id);
  const contents = await db.learnwareContent.findMany({
    where: { learnwareId: { in: ids } },
    orderBy: { learnwareId: "desc" },
  });
  const outputs = await db.task.findMany({
    where: { id: { in: contents.map(({ learnwareId }) => learnwareId) } },
    select: { packed: true },
    orderBy: { id: "desc" },
  });
  const trials = await db.trial.findMany({
    where: { spaceId },
    select: { accountId: true, report: true },
    orderBy: { event: "desc" },
    take: RECENT_TRIALS,
  });
  const taught = await db.columnAlias.findMany({
    where: { spaceId },
    orderBy: { createdAt: "desc" },
    take: 2000,
  });
  return {
    name: name!,
    layout,
    specs: contents.map(({ spec }) => unpackSpec(spec)),
    answers: answersOf(outputs.map(({ packed }) => unpackOutputs(packed))),
    skill: skillOf(
      trials.map(({ accountId, report }) => ({ account: accountId, report: JSON.parse(report) })),
      layout.task,
    ),
    aliases: layout.columns.map((column) =>
      [...new Set(taught.flatMap((row) => (row.column === column.name ? row.alias : [])))].slice(
        0,
        MOST_ALIASES,
      ),
    ),
    descriptions: describedIn([space.description, ...contents.map(({ description }) => description)], layout),
  };
}

/** Of every space with a model, since columns are matched on the user's machine so that not even their names are sent. */
export const getPortraits = operation(
  { role: "reader", input: z.object({}) },
  async ({ dock: { db }, user }): Promise<Portrait[]> => {
    const spaces = await db.space.findMany({
      where: { name: { not: null }, learnwares: { some: { state: "active" } }, ...visibleTo(user) },
      orderBy: { name: "asc" },
    });
    const portraits = await Promise.all(spaces.map((row) => portraitOf(db, parseSpace(row), spaces.length)));
    return portraits.filter(({ specs }) => specs.length > 0);
  },
);
