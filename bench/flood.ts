// tsx bench/flood.ts CORPUS [--uploads N] [--trials SHARE]
// Streams a corpus, then floods it from one account, and shows what that changed.
import { parseArgs } from "node:util";
import { intersection, mean, range, shuffler } from "d3-array";
import { bindModel } from "../lib/dock/model/bind";
import type { Predictor } from "../lib/dock/model/predictor";
import { readModel } from "../lib/dock/model/read";
import { seededRandom } from "../lib/dock/random";
import type { Spec } from "../lib/dock/spec/spec";
import { takeRows } from "../lib/dock/table/rows";
import { trainModel } from "../lib/dock/train/train";
import { type CorpusUpload, openCorpus, rowsOf } from "../lib/lab/corpus";
import { labOptionsSchema } from "../lib/lab/options";
import { LabRun } from "../lib/lab/run";
import { graphRunner } from "../lib/node/graph-runner";

const FLOOD = 1000;

const text = { type: "string" } as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { uploads: text, trials: text },
});
const corpus = await openCorpus(positionals[0]);
const run = new LabRun(corpus, labOptionsSchema.parse(values));
await run.stream();
const { dock, entries } = run;
const users = run.users();
const random = seededRandom(1);
const jitter = (value: number): number => value * (1 + 0.002 * (random() - 0.5));

const jitteredSpec = (spec: Spec): Spec => ({
  ...spec,
  points: spec.points.map((point) => point.map((cell) => (typeof cell === "number" ? jitter(cell) : cell))),
});

async function nearCopy({ id }: CorpusUpload): Promise<Predictor> {
  const { signature, predict } = dock.models.get(id)!;
  return { signature, predict: async (table) => (await predict(table)).map(jitter) };
}

/** Fitted to shuffled labels. */
async function randomModel(entry: CorpusUpload): Promise<Predictor> {
  const all = rowsOf(corpus, "train", entry);
  const { rows, columns } = takeRows(all, shuffler(random)(range(all.rows)).slice(0, 300));
  const { target, task } = corpus.layout;
  const shuffled = columns.map((column) =>
    column.name === target ? { ...column, values: shuffler(random)(column.values.slice()) } : column,
  );
  const { bytes, signature } = trainModel(
    { rows, columns: shuffled },
    { target, task, rounds: 15, learningRate: 0.3 },
  );
  return bindModel(await readModel(bytes, { runner: graphRunner }), signature);
}

async function state(): Promise<{ active: number[]; picks: number[]; loss: number }> {
  const { served } = await users.serve("auto");
  return {
    active: [...dock.space.active],
    picks: served.map(({ result }) => result.matches[0].learnware),
    loss: mean(served, ({ recommendedLoss }) => recommendedLoss)!,
  };
}

for (const make of [randomModel, nearCopy]) {
  const before = await state();
  const outcomes: Record<string, number> = {};
  for (const at of range(FLOOD)) {
    const entry = entries[at % entries.length];
    const id = dock.models.size;
    const { spec } = dock.space.uploads.get(entry.id)!;
    dock.models.set(id, await make(entry));
    const upload = {
      id,
      account: "flood",
      name: `flood-${id}`,
      date: 0,
      spec: make === nearCopy && at % 2 ? jitteredSpec(spec) : spec,
    };
    const [{ outcome, reason }] = await dock.submit({ kind: "upload", upload });
    if (outcome === "admitted") await run.scoreboard.add(id, dock.models.get(id)!);
    outcomes[`${outcome} ${reason.kind}`] = (outcomes[`${outcome} ${reason.kind}`] ?? 0) + 1;
  }
  const after = await state();
  console.log(make.name, {
    outcomes,
    active: `${before.active.length} before, ${after.active.length} after, ${intersection(before.active, after.active).size} in both`,
    picksChanged: after.picks.filter((pick, user) => pick !== before.picks[user]).length,
    loss: `${before.loss.toPrecision(5)} before, ${after.loss.toPrecision(5)} after`,
  });
}
