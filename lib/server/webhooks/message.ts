import { sentence } from "../../dock/filter/sentence";
import { mainIds, parseDecision } from "../decisions/stored-decision";
import type { Delivery, Webhook } from "../generated/client";
import { namesOf, summarySelect, toSummary } from "../learnwares/summary";
import type { Queries } from "../storage/database";
import type { Message } from "./post";

/** Written as it is sent, so that it tells nothing that has been erased since. Null if its space has turned private. */
export async function messageOf(
  db: Queries,
  { id, decisionId, createdAt }: Delivery,
  webhook: Webhook,
  publicUrl: string | undefined,
): Promise<Message | null> {
  const message = (type: string, data: object): Message => ({
    id: `msg_${id}_${createdAt.getTime()}`,
    body: JSON.stringify({ type, timestamp: createdAt, data }),
  });
  if (decisionId === null) return message("test", {});

  const row = await db.decision.findUnique({
    where: { id: decisionId, space: webhook.spaceId === null ? { private: false } : undefined },
    include: { learnware: { select: summarySelect } },
  });
  if (!row) return null;
  const decision = parseDecision(row);
  const { id: learnware, name, version, space, owner, fileHash } = toSummary(row.learnware);
  const names = await namesOf(db, mainIds(decision));
  const path = `/learnwares/${learnware}/decision?event=${decision.event}`;
  return message(`decision.${decision.outcome}`, {
    decision: decision.id,
    event: decision.event,
    outcome: decision.outcome,
    reason: decision.reason.kind,
    sentence: sentence(decision, (id) => `${names[id].name} v${names[id].version}`),
    space,
    learnware: { id: learnware, name, version, owner, fileHash },
    retired: decision.retired,
    url: publicUrl ? publicUrl + path : null,
  });
}
