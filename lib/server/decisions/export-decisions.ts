import { Readable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import Papa from "papaparse";
import { z } from "zod";
import type { Prisma } from "../generated/client";
import { namesOf } from "../learnwares/summary";
import { operation } from "../operation";
import { requireSpace } from "../spaces/stored-space";
import type { Queries } from "../storage/database";
import { decisionFilterSchema, whereDecisions } from "./filter";
import { mainIds, parseDecision } from "./stored-decision";
import { tell } from "./told";

/** Few enough that other requests get their turn between two batches. */
const BATCH = 100;

/** What a spreadsheet would take for a formula. Papa Parse's own pattern misses text of several lines. */
const FORMULA = /^\s*[=+\-@]|^[\t\r]/;

/** Tells a spreadsheet that the text is UTF-8. */
const BYTE_ORDER_MARK = "\uFEFF";

const HEADER =
  "date,event,learnware,name,version,owner,outcome,reason,explanation,note,policy,loss,limit,w,epoch,uploads,active";

async function* lines(db: Queries, where: Prisma.DecisionWhereInput): AsyncGenerator<string> {
  yield `${BYTE_ORDER_MARK}${HEADER}\r\n`;
  for (let before: number | undefined; ;) {
    const rows = await db.decision.findMany({
      where: { ...where, id: { lt: before } },
      include: { learnware: { select: { owner: { select: { name: true } } } } },
      orderBy: { id: "desc" },
      take: BATCH,
    });
    if (rows.length === 0) return;
    const decisions = rows.map(parseDecision);
    const names = await namesOf(db, decisions.flatMap(mainIds));
    const data = decisions.map((decision, at) => {
      const { learnware, reason, rules, size } = decision;
      return {
        ...rules,
        ...size,
        date: decision.createdAt,
        event: decision.event,
        learnware,
        ...names[learnware],
        owner: rows[at].learnware.owner.name,
        outcome: decision.outcome,
        reason: reason.kind,
        explanation: tell(decision, names).sentence,
        note: reason.kind === "override" ? reason.note : "",
        limit: rules?.threshold,
      };
    });
    yield `${Papa.unparse(data, { columns: HEADER.split(","), header: false, escapeFormulae: FORMULA })}\r\n`;
    before = rows.at(-1)!.id;
    await nextTurn();
  }
}

/** The decision log as CSV, newest first, read as it is sent. */
export const exportDecisions = operation(
  { role: "admin", input: decisionFilterSchema.extend({ space: z.string() }) },
  async ({ dock: { db, settings }, user }, { space, ...filter }): Promise<ReadableStream<Uint8Array>> => {
    const where = whereDecisions(settings, (await requireSpace(db, user, space)).id, filter);
    return Readable.toWeb(Readable.from(lines(db, where), { objectMode: false })) as ReadableStream;
  },
);
