import type { LoadModel, Outcome, SpaceEvent } from "../../dock/space/change";
import { decide, dueEvent } from "../../dock/space/decide";
import { failUpload } from "../../dock/space/decide-upload";
import type { Space } from "../../dock/space/space";
import { DockError } from "../errors";
import { log } from "../log";
import { parseSpace } from "../spaces/stored-space";
import type { Database } from "../storage/database";
import type { Storage } from "../storage/storage";
import { commitOutcome } from "./commit";
import { toSpaceEvent } from "./events";
import { ModelCache } from "./model-cache";
import { Replicas } from "./replicas";
import { sketchRecords } from "./sketch-records";
import { fromStorage } from "./storage-fault";
import { clearErased } from "./tombstone";
import { nextInTurn } from "./turns";

export interface Job {
  spaceId: number;
  eventId: number;
  /** The number that the space was at when this event's turn came. */
  after: number;
}

const CRASHED =
  "The dock crashed twice while it ran this model, so it gave up. The file may be damaged or too large. An admin can find the details in the dock's log.";

/** Applies events to spaces. The database is the truth: all that this holds is a cache. */
export class SpaceWorker {
  private readonly db: Database;
  private readonly replicas: Replicas;
  /** The demo's spaces, whose hundreds of decisions would scroll its link off the terminal. */
  private readonly quiet = new Set<number>();
  readonly models: ModelCache;

  constructor(private readonly storage: Storage) {
    this.db = storage.db;
    this.replicas = new Replicas(storage.snapshots);
    this.models = new ModelCache(storage);
  }

  /** Applies the events that are due, then gives the event whose turn it is. */
  async takeEvent(spaceId: number): Promise<Job | null> {
    for (;;) {
      const space = await this.find(spaceId);
      if (!space) return null;
      const due = dueEvent(space);
      if (!due) {
        const after = space.number;
        const eventId = await nextInTurn(this.db, spaceId);
        return eventId === null ? null : { spaceId, eventId, after };
      }
      await this.commit(space, spaceId, due.kind, (load) => decide(space, due, load));
    }
  }

  async applyEvent(job: Job): Promise<void> {
    const { space, event } = await this.open(job);
    if (event) await this.commit(space, job.spaceId, job.eventId, (load) => decide(space, event, load));
  }

  /** Clears the way past an event that keeps crashing: an upload fails, and anything else is dropped. */
  async abandonEvent(job: Job): Promise<void> {
    const { space, event } = await this.open(job);
    if (event?.kind === "upload")
      await this.commit(space, job.spaceId, job.eventId, async () =>
        failUpload(space, event.upload, CRASHED),
      );
    else if (event) await this.db.event.deleteMany({ where: { id: job.eventId, number: null } });
  }

  async space(id: number): Promise<Space> {
    const space = await this.find(id);
    if (!space) throw new DockError("not-found", "This space has been removed.");
    return space;
  }

  private async find(id: number): Promise<Space | null> {
    const row = await this.db.space.findUnique({ where: { id } });
    if (row?.demo) this.quiet.add(id);
    if (!row) this.replicas.forget(id);
    return row && this.replicas.current(parseSpace(row));
  }

  /** The event is null when the space has moved on, under another worker, since its turn came. */
  private open({ spaceId, eventId, after }: Job): Promise<{ space: Space; event: SpaceEvent | null }> {
    return fromStorage(async () => {
      const space = await this.space(spaceId);
      if (space.number !== after) return { space, event: null };
      const row = await this.db.event.findUnique({ where: { id: eventId, number: null } });
      return { space, event: row && (await toSpaceEvent(this.db, row)) };
    });
  }

  /** A stale outcome is dropped. Its event still waits, and is decided again on the newer state. */
  private async commit(
    space: Space,
    spaceId: number,
    event: number | string,
    work: (loadModel: LoadModel) => Promise<Outcome>,
  ): Promise<void> {
    const start = performance.now();
    const loader = this.models.loader(space.active);
    const outcome = await work(loader);
    const change = {
      ...outcome.change,
      formats: loader.formats,
      sketches: sketchRecords(space, outcome.change),
    };
    const workMs = performance.now() - start;
    if (!(await fromStorage(() => commitOutcome(this.db, spaceId, event, { ...outcome, change }, workMs))))
      return;
    this.replicas.apply(spaceId, space, change);
    for (const decision of outcome.decisions)
      log[this.quiet.has(spaceId) ? "debug" : "info"](
        {
          spaceId,
          event: decision.event,
          learnware: decision.learnware,
          outcome: decision.outcome,
          workMs: Math.round(workMs),
        },
        "Decided",
      );
    if (change.erased.length > 0) await fromStorage(() => clearErased(this.storage));
  }
}
