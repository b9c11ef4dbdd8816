import { z } from "zod";
import { overrideActionSchema } from "../../dock/filter/decision";
import type { SpaceEvent } from "../../dock/space/change";
import { settingsSchema } from "../../dock/space/settings";
import { specSchema } from "../../dock/spec/spec";
import { trialReportSchema } from "../../dock/trial/report";
import type { Event as EventRow } from "../generated/client";
import type { Queries } from "../storage/database";
import { readUploads, UPLOAD } from "./upload-rows";

const ids = z.array(z.number().int());

/** A SpaceEvent as it waits. Who asked for it is the row's user. */
const requestSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("upload"), learnware: z.number(), report: trialReportSchema.nullish() }),
  z.object({ kind: z.literal("trial"), date: z.number(), spec: specSchema, report: trialReportSchema }),
  z.object({ kind: z.literal("epoch"), settings: settingsSchema.optional() }),
  z.object({ kind: z.literal("sweep") }),
  z.object({
    kind: z.literal("override"),
    learnware: z.number(),
    action: overrideActionSchema,
    note: z.string(),
  }),
  z.object({ kind: z.literal("alias"), learnware: z.number(), aliased: z.boolean() }),
  z.object({
    kind: z.literal("reshape"),
    settings: settingsSchema,
    admit: ids,
    retire: ids,
    note: z.string(),
  }),
]);
export type EventRequest = z.infer<typeof requestSchema>;

/** Adds an event to its space's queue and gives the row's id. Wake the space once the transaction is over. */
export async function queueEvent(
  tx: Queries,
  spaceId: number,
  userId: string,
  request: EventRequest,
): Promise<number> {
  const { kind, learnware: learnwareId, ...rest } = { learnware: undefined, ...request };
  const data = { spaceId, userId, kind, learnwareId, payload: JSON.stringify(rest) };
  return (await tx.event.create({ data, select: { id: true } })).id;
}

export async function waitingSpaces(db: Queries): Promise<number[]> {
  return (await db.event.groupBy({ by: "spaceId", where: { number: null } })).map(({ spaceId }) => spaceId);
}

/** What a stored event asks of its space. */
export async function toSpaceEvent(
  db: Queries,
  { kind, userId, learnwareId, payload }: EventRow,
): Promise<SpaceEvent> {
  const request = requestSchema.parse({ kind, learnware: learnwareId, ...JSON.parse(payload ?? "{}") });
  if (request.kind !== "upload") return { ...request, account: userId! } as SpaceEvent;
  const rows = await db.learnware.findMany({ where: { id: request.learnware }, select: UPLOAD });
  const [upload] = await readUploads(db, rows);
  return { kind: "upload", upload, report: request.report };
}
