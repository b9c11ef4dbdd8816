import { createContext, runInContext } from "node:vm";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { modelBytes, modelCases } from "../../../test/support/models";
import { seededRandom } from "../random";
import { Refusal } from "../refusal";
import { bindModel } from "./bind";
import { readModel } from "./read";
import { proposeClasses } from "./signature";

// `npm run fuzz` selects the long mode. Set TEST_SEED to explore other cases.
const ROUNDS = import.meta.env.MODE === "long" ? 2000 : 100;
const NUMBERS = [
  "-1",
  "0",
  "1",
  "2",
  "7",
  "0.5",
  "2147483647",
  "-2147483649",
  "1e30",
  "1e999",
  "nan",
  "null",
  "[]",
  '""',
  "",
];

/** Stands in for onnxruntime, which is not our parser. It answers every row with zeros. */
const runner = {
  run: async (_, { feeds, outputs }) =>
    feeds.map(([[, { shape }]]) =>
      outputs.map(() => ({ shape: [shape[0]], data: new Float32Array(shape[0]) })),
    ),
};

function mutated(bytes, random) {
  const below = (limit) => Math.floor(random() * limit);
  const text = Buffer.from(bytes).toString("latin1");
  const at = below(text.length);
  const end = at + 1 + below(40);
  const numberAfter = (start) =>
    text.slice(0, start) + text.slice(start).replace(/-?\d[\d.]*/, NUMBERS[below(NUMBERS.length)]);
  const edits = [
    () => text.slice(0, at) + String.fromCharCode(below(256)) + text.slice(at + 1),
    () => text.slice(0, at) + String.fromCharCode(below(8)) + text.slice(at + 1),
    () => text.slice(0, at) + text.slice(end),
    () => text.slice(0, end) + text.slice(at),
    () => text.slice(0, at),
    () => numberAfter(at),
    () => numberAfter(at),
  ];
  const result = Buffer.from(edits[below(edits.length)](), "latin1");
  return random() < 0.3 ? mutated(result, random) : result;
}

/** An endless loop would hang the run, since no timer can fire during it. */
const interruptibly = (work) => runInContext("work()", Object.assign(context, { work }), { timeout: 10_000 });
const context = createContext();

async function outcomeOf(bytes) {
  try {
    const model = await interruptibly(() => readModel(bytes, { runner }));
    const values = Float64Array.of(0, 1, 2.5, -3, 400, NaN);
    const columns = model.inputs.map((_, at) => ({ name: `c${at}`, type: "number", values, labels: [] }));
    const signature = { inputs: columns.map(({ name }) => name), classes: proposeClasses(model) };
    const outputs = await interruptibly(() =>
      bindModel(model, signature).predict({ rows: values.length, columns }),
    );
    return outputs.length === values.length * (model.classCount ?? 1) && outputs.every(Number.isFinite)
      ? "fine"
      : "bad outputs";
  } catch (error) {
    return error instanceof Refusal ? "fine" : error.stack;
  }
}

const manifest = strToU8("flavors:\n  onnx:\n    data: m\nsignature:\n  inputs: '[]'\n");
const seeds = [
  ...modelCases()
    .filter(({ outputs }) => outputs)
    .map(({ file }) => [file, modelBytes(file)]),
  [
    "an MLflow zip",
    zipSync({ MLmodel: manifest, m: modelBytes("onnx-forest-amount-bare.onnx") }, { mtime: "2020-02-02" }),
  ],
];

test.each(seeds)(
  "damaged copies of %s give predictions or refusals",
  { timeout: 600_000 },
  async (_, bytes) => {
    const random = seededRandom(Number(process.env.TEST_SEED ?? 1));
    for (let round = 0; round < ROUNDS; round++) {
      expect(await outcomeOf(mutated(bytes, random)), `round ${round}`).toBe("fine");
    }
  },
);
