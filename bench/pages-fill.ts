// Every upload is a real file, spec and trial, decided by the real method. Only the writing is cut short:
// a few hundred events go in one transaction, where the server has three for each upload.
import { randomUUID } from "node:crypto";
import { range } from "d3-array";
import type { Predictor } from "../lib/dock/model/predictor";
import type { Change, SpaceEvent } from "../lib/dock/space/change";
import { decide, dueEvent } from "../lib/dock/space/decide";
import { mergeChanges } from "../lib/dock/space/draft";
import { changeOf } from "../lib/dock/space/outcome";
import { Space } from "../lib/dock/space/space";
import { holdoutOf, runTrial } from "../lib/dock/trial/run";
import { writeChange } from "../lib/server/engine/change-rows";
import type { Prisma } from "../lib/server/generated/client";
import type { Caller } from "../lib/server/operation";
import { createSpace, newSpaceSchema } from "../lib/server/spaces/create-space";
import { packSpec } from "../lib/server/storage/packed-spec";
import { LAYOUT, makeUpload } from "./pages-uploads";

export const SPACE = "large";

const BATCH = 250;
const PANEL = 12;
const ACCOUNTS = 50;
const LINES = 2000;
const GAP_MS = 15 * 60_000;

/** A limit that keeps most models, since a large tree and index are the hard case for the pages. */
const SETTINGS = { policy: "coverage", threshold: 0.7, w: 10, neighbours: 5 };

/** Fills a dock that has no learnwares. The caller owns half of them. */
export async function fill({ dock: { db, files }, user }: Caller, count: number): Promise<void> {
  const teams = range(ACCOUNTS).map((at) => ({
    id: randomUUID(),
    name: `team-${at}`,
    email: `team-${at}@example.org`,
  }));
  await db.user.createMany({ data: teams.map((team) => ({ ...team, role: "developer" })) });
  const terms = newSpaceSchema.parse({ name: SPACE, layout: LAYOUT, settings: SETTINGS });
  const { id: spaceId, settings } = await createSpace(db, user, terms, []);
  const space = new Space(LAYOUT, settings);
  const models = new Map<number, Predictor>();
  const load = async (id: number): Promise<Predictor> => models.get(id)!;
  const began = Date.now() - count * GAP_MS;

  for (let first = 1; first <= count; first += BATCH) {
    const learnwares: Prisma.LearnwareCreateManyInput[] = [];
    const contents: Prisma.LearnwareContentCreateManyInput[] = [];
    const events: Prisma.EventCreateManyInput[] = [];
    const decisions: Prisma.DecisionCreateManyInput[] = [];
    const changes: Change[] = [];
    const nothing = changeOf(space);

    for (const id of range(first, Math.min(first + BATCH, count + 1))) {
      const { bytes, signature, spec, predictor, heldOut } = await makeUpload(id);
      models.set(id, predictor);
      const line = (id - 1) % LINES;
      const [name, ownerId] = [`site-${line}`, line % 2 ? user.id : teams[(line / 2) % ACCOUNTS].id];
      const createdAt = new Date(began + id * GAP_MS);
      const file = await files.put(new Blob([new Uint8Array(bytes)]).stream());
      const card = { tags: '["bench"]', licence: "MIT", date: createdAt, format: "lightgbm" };
      const stored = { fileHash: file.hash, fileName: `${name}.txt`, bytes: file.bytes };
      learnwares.push({
        id,
        spaceId,
        ownerId,
        name,
        version: Math.ceil(id / LINES),
        createdAt,
        ...card,
        ...stored,
      });
      contents.push({
        learnwareId: id,
        signature: JSON.stringify(signature),
        spec: packSpec(spec),
        description: `For **${name}**.`,
      });

      const panel = [...space.active]
        .slice(-PANEL)
        .map((learnware) => ({ learnware, load: () => load(learnware) }));
      const report = await runTrial(holdoutOf(heldOut, LAYOUT), panel, predictor);
      const upload = { id, account: ownerId, name, date: createdAt.getTime(), spec };
      for (
        let event: SpaceEvent | null = { kind: "upload", upload, report };
        event;
        event = dueEvent(space)
      ) {
        const start = performance.now();
        const { change, decisions: made } = await decide(space, event, load);
        space.apply(change);
        changes.push(change);
        const workMs = performance.now() - start;
        const sent = event.kind === "upload" && {
          userId: ownerId,
          learnwareId: id,
          payload: JSON.stringify({ report }),
        };
        const appliedAt = new Date(createdAt.getTime() + workMs);
        events.push({
          spaceId,
          number: change.number,
          kind: event.kind,
          createdAt,
          appliedAt,
          workMs,
          ...sent,
        });
        for (const decision of made) {
          const { learnware: learnwareId, event, outcome, size } = decision;
          decisions.push({
            spaceId,
            learnwareId,
            event,
            outcome,
            ...size,
            createdAt,
            record: JSON.stringify(decision),
          });
        }
      }
    }

    await db.$transaction(async (tx) => {
      await tx.learnware.createMany({ data: learnwares });
      await tx.learnwareContent.createMany({ data: contents });
      await tx.modelFile.createMany({
        data: learnwares.map(({ ownerId, fileHash, bytes }) => ({ userId: ownerId, hash: fileHash, bytes })),
      });
      await tx.event.createMany({ data: events });
      await tx.decision.createMany({ data: decisions });
      const { trials, ...merged } = changes.reduce(mergeChanges, nothing);
      await writeChange(tx, spaceId, { ...merged, trials: [] });
      for (const trial of trials)
        await writeChange(tx, spaceId, { ...nothing, number: trial.event, trials: [trial] });
      await tx.space.update({ where: { id: spaceId }, data: { number: space.number } });
    });
    const seconds = Math.round(process.cpuUsage().user / 1e6);
    console.error(
      `${space.uploads.size} uploads, ${space.tasks.size} tasks, ${space.active.size} active, ${seconds} s of CPU`,
    );
  }
}
