import { seededRandom } from "../../lib/dock/random";
import { advance } from "../../lib/dock/space/decide";
import { settingsSchema } from "../../lib/dock/space/settings";
import { Space } from "../../lib/dock/space/space";
import { requireColumn } from "../../lib/dock/table/columns";
import { choosePanel } from "../../lib/dock/trial/panel";
import { holdoutOf, runTrial } from "../../lib/dock/trial/run";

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
      centre,
      spec: specAround(random, centre),
      model:
        task === "regression"
          ? formula(score)
          : formula((x, y) => [1 - chance(x, y), chance(x, y)], ["no", "yes"]),
    };
    const earlier = stream[Math.floor(random() * stream.length)] ?? fresh;
    const roll = random();
    stream.push(roll < 0.1 ? earlier : roll < 0.25 ? { ...earlier, model: fresh.model } : fresh);
  }
  return stream;
}

export function tableOf(columns) {
  const named = Object.entries(columns);
  return {
    rows: named[0][1].length,
    columns: named.map(([name, values]) => ({
      name,
      type: "number",
      values: Float64Array.from(values),
      labels: [],
    })),
  };
}

/** Rows about a centre, labelled by `truth` with a little noise. */
export function rowsAround(random, centre, { truth = (x, y) => x - y, width = 1, rows = 200 } = {}) {
  const { points } = specAround(random, centre, width, rows);
  return tableOf({
    x: points.map(([x]) => x),
    y: points.map(([, y]) => y),
    target: points.map(([x, y]) => truth(x, y) + 0.2 * (random() - 0.5)),
  });
}

/** A regression stream in which a `share` of the uploads bring held-out rows. */
export function triedStream(seed, count, share = 1) {
  const random = seededRandom(seed + 1);
  return randomStream(seed, count).map((entry) =>
    random() < share ? { ...entry, heldOut: rowsAround(random, entry.centre) } : entry,
  );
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
    const outcomes = await advance(this.space, event, this.loadModel);
    for (const { change, decisions } of outcomes) {
      this.changes.push(structuredClone(change));
      this.decisions.push(...decisions);
    }
    return outcomes[0].decisions;
  }

  /** With `heldOut` rows, it runs a real trial first. */
  async upload({ spec, model, report, heldOut, account, name, date = 0 }) {
    const id = this.models.size + 1;
    this.models.set(id, model);
    const upload = { id, account: account ?? `account-${id % 7}`, name: name ?? `model-${id}`, date, spec };
    if (heldOut) report = await this.trial(heldOut, upload, model);
    return (await this.commit({ kind: "upload", upload, report }))[0];
  }

  trial(rows, { spec, account, date }, own = null) {
    const panel = choosePanel(this.space, spec, { account, date }).map((learnware) => ({
      learnware,
      load: () => this.loadModel(learnware),
    }));
    return runTrial(holdoutOf(rows, this.space.layout), panel, own);
  }

  override(action, learnware) {
    return this.commit({ kind: "override", action, learnware, account: "admin", note: "A reason" });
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
