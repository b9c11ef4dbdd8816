import { seededRandom } from "../../lib/dock/random";
import { decide, dueEvent } from "../../lib/dock/space/decide";
import { settingsSchema } from "../../lib/dock/space/settings";
import { Space } from "../../lib/dock/space/space";
import { requireColumn } from "../../lib/dock/table/columns";

export const COLUMNS = ["x", "y"].map((name) => ({ name, type: "number", role: "feature" }));

export function specOf(points, weights = points.map(() => 1 / points.length)) {
  return {
    version: 1,
    columns: ["x", "y"],
    types: ["number", "number"],
    points,
    weights,
    rows: 500,
    represented: 1,
  };
}

/** A small spec scattered about a centre. */
export function specAround(random, [x, y], width = 1, size = 6) {
  return specOf(
    Array.from({ length: size }, () => [x + width * (random() - 0.5), y + width * (random() - 0.5)]),
  );
}

/** A model given by a formula, which returns a value or the probabilities of `classes`. */
export function formula(compute, classes = null) {
  return {
    signature: { inputs: ["x", "y"], classes },
    predict: async (table) => {
      const [x, y] = ["x", "y"].map((name) => requireColumn(table, name).values);
      return Float64Array.from([...x].flatMap((value, row) => compute(value, y[row])));
    },
  };
}

/** Uploads that share one truth and are each right near their own data. Some repeat an earlier spec or model. */
export function randomStream(seed, count, task = "regression") {
  const random = seededRandom(seed);
  const stream = [];
  while (stream.length < count) {
    const centre = [6 * random(), 6 * random()];
    const [reach, bias] = [0.5 + 3 * random(), 0.6 * (random() - 0.5)];
    const score = (x, y) => x - y + bias + Math.max(0, Math.hypot(x - centre[0], y - centre[1]) - reach);
    const chance = (x, y) => 1 / (1 + Math.exp(-score(x, y)));
    const fresh = {
      spec: specAround(random, centre),
      model:
        task === "regression"
          ? formula(score)
          : formula((x, y) => [1 - chance(x, y), chance(x, y)], ["no", "yes"]),
    };
    const earlier = stream[Math.floor(random() * stream.length)] ?? fresh;
    const roll = random();
    stream.push(roll < 0.1 ? earlier : roll < 0.25 ? { spec: earlier.spec, model: fresh.model } : fresh);
  }
  return stream;
}

/** A space driven as the server drives it, with every change and decision kept. */
export class TestDock {
  models = new Map();
  changes = [];
  decisions = [];
  loadModel = async (id) => this.models.get(id);

  constructor(settings = {}, task = "regression") {
    this.firstSettings = settingsSchema.parse(settings);
    this.space = new Space({ columns: COLUMNS, target: "target", task }, this.firstSettings);
  }

  async commit(event) {
    const { change, decisions } = await decide(this.space, event, this.loadModel);
    this.changes.push(structuredClone(change));
    this.decisions.push(...decisions);
    this.space.apply(change);
    const due = dueEvent(this.space);
    if (due) await this.commit(due);
    return decisions;
  }

  async upload({ spec, model, report, ...rest }) {
    const id = this.models.size + 1;
    this.models.set(id, model);
    const upload = { id, account: `account-${id % 7}`, name: `model-${id}`, date: 0, spec, ...rest };
    return (await this.commit({ kind: "upload", upload, report }))[0];
  }

  async run(stream) {
    for (const entry of stream) await this.upload(entry);
    return this;
  }

  /** Forgets the space and rebuilds it from the stored changes. */
  restart() {
    this.space = new Space(this.space.layout, this.firstSettings);
    for (const change of this.changes) this.space.apply(structuredClone(change));
  }
}
