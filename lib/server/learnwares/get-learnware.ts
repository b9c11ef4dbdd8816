import { z } from "zod";
import type { Signature } from "../../dock/model/predictor";
import type { Layout } from "../../dock/space/layout";
import type { Spec } from "../../dock/spec/spec";
import { allIds, parseDecision, type StoredDecision } from "../decisions/stored-decision";
import { DockError } from "../errors";
import { idSchema } from "../fields";
import { operation } from "../operation";
import { parseSpace, visibleTo } from "../spaces/stored-space";
import { unpackSpec } from "../storage/packed-spec";
import {
  type LearnwareName,
  type LearnwareSummary,
  type Names,
  nameSelect,
  namesOf,
  noSuchLearnware,
  summarySelect,
  toName,
  toSummary,
} from "./summary";

export interface LearnwareDetail extends LearnwareSummary {
  /** Markdown, as its owner wrote it: sanitise it to show it. */
  description: string;
  signature: Signature;
  spec: Spec;
  layout: Layout;
  /** Oldest first, so the first is its upload's. None while it is queued. */
  decisions: StoredDecision[];
  /** Of every learnware and task that `decisions` mention. */
  names: Names;
  /** The latest 100 of its name, newest first. */
  versions: LearnwareName[];
}

export const getLearnware = operation(
  { role: "reader", input: z.object({ id: idSchema }) },
  async ({ dock: { db }, user }, { id }): Promise<LearnwareDetail> => {
    const found = await db.learnware.findUnique({
      where: { id, space: visibleTo(user) },
      select: { ...summarySelect, space: true, content: true, decisions: { orderBy: { id: "asc" } } },
    });
    if (!found) throw noSuchLearnware(id);
    const { content, decisions: rows, ...row } = found;
    if (!content) throw new DockError("gone", `Its owner has erased learnware number ${id}.`);
    const decisions = rows.map(parseDecision);
    const versions = await db.learnware.findMany({
      where: { spaceId: row.space.id, ownerId: row.owner.id, name: row.name },
      select: nameSelect,
      orderBy: { version: "desc" },
      take: 100,
    });
    return {
      ...toSummary(row),
      description: content.description,
      signature: JSON.parse(content.signature),
      spec: unpackSpec(content.spec),
      layout: parseSpace(row.space).layout,
      decisions,
      names: await namesOf(db, decisions.flatMap(allIds)),
      versions: versions.map(toName),
    };
  },
);
