import type { LoadModel, Outcome, SpaceEvent } from "../../dock/space/change";
import { decide, dueEvent } from "../../dock/space/decide";
import { failUpload } from "../../dock/space/decide-upload";
import type { Space } from "../../dock/space/space";
import { parseSpace } from "../spaces/stored-space";
import { type Database, openDatabase } from "../storage/database";
import { FileStore } from "../storage/file-store";
import { freeFiles } from "../storage/free-files";
import { commitOutcome } from "./commit";
import { toSpaceEvent } from "./events";
import { cachedModels } from "./model-cache";
import { Replicas } from "./replicas";
import { fromStorage } from "./storage-fault";
import { nextInTurn } from "./turns";

export interface Job {
  spaceId: number;
  eventId: number;
}

const CRASHED =
  "The dock crashed twice while it ran this model, so it gave up. The file may be damaged or too large. An admin can find the details in the dock's log.";

/** Applies events to spaces. The database is the truth: all that this holds is a cache. */
export class SpaceWorker {
  private readonly db: Database;
  private readonly files: FileStore;
  private readonly replicas: Replicas;
  readonly loadModel: LoadModel;

  constructor(folder: string) {
    this.db = openDatabase(folder);
    this.replicas = new Replicas(openDatabase(folder, "snapshots"));
    this.files = new FileStore(folder);
    this.loadModel = cachedModels(this.db, this.files, { isActive: (id) => this.replicas.isActive(id) });
  }

  /** Applies the events that are due, then gives the id of the event whose turn it is. */
  async takeEvent(spaceId: number): Promise<number | null> {
    for (;;) {
      const space = await this.space(spaceId);
      const due = dueEvent(space);
      if (!due) break;
      await this.commit(space, spaceId, null, () => decide(space, due, this.loadModel));
    }
    return nextInTurn(this.db, spaceId);
  }

  async applyEvent(job: Job): Promise<void> {
    const { space, event } = await this.open(job);
    if (event) await this.commit(space, job.spaceId, job.eventId, () => decide(space, event, this.loadModel));
  }

  /** Clears the way past an event that keeps crashing: an upload fails, and anything else is dropped. */
  async abandonEvent(job: Job): Promise<void> {
    const { space, event } = await this.open(job);
    if (event?.kind === "upload")
      await this.commit(space, job.spaceId, job.eventId, async () =>
        failUpload(space, event.upload, CRASHED),
      );
    else await this.db.event.deleteMany({ where: { id: job.eventId, number: null } });
  }

  async space(id: number): Promise<Space> {
    return this.replicas.current(parseSpace(await this.db.space.findUniqueOrThrow({ where: { id } })));
  }

  /** The event is null when it has been applied already. */
  private open({ spaceId, eventId }: Job): Promise<{ space: Space; event: SpaceEvent | null }> {
    return fromStorage(async () => {
      const space = await this.space(spaceId);
      const row = await this.db.event.findUnique({ where: { id: eventId, number: null } });
      return { space, event: row && (await toSpaceEvent(this.db, row)) };
    });
  }

  /** A stale outcome is dropped. Its event still waits, and is decided again on the newer state. */
  private async commit(
    space: Space,
    spaceId: number,
    eventId: number | null,
    work: () => Promise<Outcome>,
  ): Promise<void> {
    const start = performance.now();
    const outcome = await work();
    const workMs = performance.now() - start;
    if (await fromStorage(() => commitOutcome(this.db, spaceId, eventId, outcome, workMs)))
      this.replicas.apply(spaceId, space, outcome.change);
    if (outcome.change.erased.length > 0) await fromStorage(() => freeFiles(this.db, this.files));
  }
}
