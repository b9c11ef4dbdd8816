// Clients that upload through the API, and send again until they are acknowledged.
import { deepEqual, equal } from "node:assert/strict";
import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { range } from "d3-array";
import { seededRandom } from "../../lib/dock/random";
import { checkDock } from "../../lib/server/maintenance/check-dock";
import { withStorage } from "../../lib/server/storage/storage";
import { apiAt, tokenByLink } from "../support/api";
import { replayEvents } from "../support/replay";
import { newSpace, trained } from "../support/uploads";

export const SPACES = ["north", "south"];

export class Uploaders {
  /** What the dock has acknowledged. */
  acknowledged = [];
  /** How often each message came with a 503, or a connection failed. */
  setbacks = {};
  sent = 0;
  tokens = [];
  random = seededRandom(1);
  models = range(60).map((seed) => {
    const from = 4 * Math.floor(8 * this.random());
    return trained(from, from + 1 + 10 * this.random() ** 3, { seed });
  });

  /** Each try goes to any of `origins`. */
  constructor(readonly origins) {}

  /** Makes three accounts, so that the queue has turns to take, and the spaces. */
  async setUp(setupLink) {
    const [origin] = this.origins;
    this.tokens.push(await tokenByLink(origin, setupLink));
    // A process draws requests from the quota in blocks, and these are killed many times a minute with theirs unspent.
    const quotas = {
      ...(await this.insist(this.tokens[0], "GET /quotas")),
      requestsPerMinute: 1e8,
      queued: 10_000,
    };
    await this.insist(this.tokens[0], "PUT /quotas", quotas);
    for (const name of ["north-team", "south-team"]) {
      const { body } = await apiAt(origin, this.tokens[0])("POST /invitations", { role: "admin", note: "" });
      this.tokens.push(await tokenByLink(origin, body.path, name));
    }
    await this.upload({ ...newSpace(), name: SPACES[0] });
    await this.upload({ ...newSpace({ threshold: 0.4 }), name: SPACES[1] });
  }

  async upload(space = this.pick(SPACES), { bytes, ...fields } = this.pick(this.models)) {
    const [name, token] = [`model-${++this.sent}`, this.pick(this.tokens)];
    // Blank lines make each file a new one, which has to be stored.
    const file = Buffer.concat([bytes, Buffer.alloc(this.sent, "\n")]);
    const hash = createHash("sha256").update(file).digest("hex");
    equal((await this.insist(token, "PUT /files", file)).hash, hash);
    const upload = { ...fields, space, name, date: 0, file: { hash, name: "model.txt" } };
    const { id } = await this.insist(token, "POST /learnwares", upload, { "Idempotency-Key": name });
    this.acknowledged.push({ id, name, fileHash: hash });
    return id;
  }

  async decided(id) {
    while ((await this.insist(this.tokens[0], `GET /learnwares/${id}/status`)).state === "queued")
      await sleep(100);
  }

  /** Only a lost connection and a 503 are worth another try. Any other refusal is a fault. */
  async insist(token, ...request) {
    for (const deadline = Date.now() + 300_000; Date.now() < deadline; await sleep(100)) {
      const answer = await apiAt(this.pick(this.origins), token)(...request).catch(() => null);
      if (answer?.status === 200) return answer.body;
      if (answer && answer.status !== 503)
        throw new Error(`${request[0]}: ${answer.status} ${JSON.stringify(answer.body)}`);
      const setback = answer?.body.error.message ?? "No answer";
      this.setbacks[setback] = (this.setbacks[setback] ?? 0) + 1;
    }
    throw new Error(`${request[0]} found no dock for five minutes.`);
  }

  /** Throws unless the dock holds just what it acknowledged, decided once each and as an undisturbed run would. */
  verify(settings) {
    return withStorage(settings, async (storage) => {
      const { db } = storage;
      const stored = await db.learnware.findMany({
        select: { id: true, name: true, fileHash: true },
        orderBy: { id: "asc" },
      });
      deepEqual(
        stored,
        this.acknowledged.toSorted((a, b) => a.id - b.id),
      );
      equal(await db.learnware.count({ where: { state: { in: ["queued", "failed"] } } }), 0);
      deepEqual((await checkDock(storage)).faults, []);
      for (const { id: spaceId } of await db.space.findMany()) {
        const rows = await db.decision.findMany({ where: { spaceId }, orderBy: { id: "asc" } });
        const { decisions } = await replayEvents(storage, spaceId);
        deepEqual(
          rows.map(({ record }) => JSON.parse(record)),
          JSON.parse(JSON.stringify(decisions)),
        );
      }
      const outcomes = await db.decision.groupBy({ by: "outcome", _count: true });
      return Object.fromEntries(outcomes.map(({ outcome, _count }) => [outcome, _count]));
    });
  }

  pick(choices) {
    return choices[Math.floor(this.random() * choices.length)];
  }
}
