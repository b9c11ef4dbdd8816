import { mean, range } from "d3-array";
import { expect, it } from "vitest";
import { csvOf, INPUTS, modelOf, orchard, tableOf } from "../../../test/support/orchards";
import { donorsOf } from "../match/filler";
import { dependenceOn } from "../match/mapped";
import { buildSpec } from "../spec/build";
import { blendBundle, openBundle } from "./bundle";
import { readBundle, writeBundle } from "./bundle-zip";
import { compareHeadsOnFile, predictFile } from "./jobs";

const columns = INPUTS.map((name) => ({
  name,
  type: name === "soil" ? "category" : "number",
  role: "feature",
}));
const training = orchard(1000, 1);
const same = { scale: 1, offset: 0, labels: null };
const links = [
  { ...same, column: "rain", type: "number", from: "rain mm", scale: 0.1 },
  { ...same, column: "sun hours", type: "number", from: "sun" },
  {
    ...same,
    column: "soil",
    type: "category",
    from: "ground",
    labels: [
      ["C", "clay"],
      ["L", "loam"],
      ["S", "sand, wet"],
    ],
  },
];
const mapping = { links, donors: donorsOf([buildSpec(tableOf(training), { columns })]) };
const plain = (target) => blendBundle([{ model: modelOf("model", training, target), weight: 1 }]);
const crop = { ...plain("crop"), mapping };

/** The user's own columns. Theirs alone is `shade`, which takes 3 off the crop. */
const rowsOf = (count, seed) =>
  orchard(count, seed).map(({ rain, soil, crop, grade, ...row }, at) => ({
    "rain mm": 10 * rain,
    sun: row["sun hours"],
    ground: soil[0].toUpperCase(),
    shade: at % 2,
    crop,
    shaded: crop - 3 * (at % 2),
    income: 100 * crop + 5000,
    good: crop > 4 ? "yes" : "no",
    grade,
    other: 5 * Math.sin(3 * rain),
  }));
const fileOf = (rows) => new Blob([csvOf(rows)]);
const unseen = rowsOf(300, 3);

async function predicted(bundle) {
  const text = await (await predictFile(readBundle(await writeBundle(bundle)), fileOf(unseen))).text();
  return text
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(",")[10]);
}
const rmse = (values, target) => Math.sqrt(mean(unseen, (row, at) => (values[at] - row[target]) ** 2));

async function fitted(bundle, count, target, related = null) {
  const inputs = ["rain mm", "sun", "ground", "shade"];
  const { methods, chosen } = await compareHeadsOnFile(bundle, fileOf(rowsOf(count, 2)), {
    target,
    inputs,
    related,
  });
  return predicted(methods.find(({ method }) => method === chosen).bundle);
}

it("a saved mapping gives the model's own predictions", async () => {
  const own = await (await openBundle(plain("crop"))).predictor.predict(tableOf(orchard(300, 3)));
  expect((await predicted(crop)).map(Number)).toEqual([...own]);
});

it("says how much a model depends on what is filled in", async () => {
  const { predictor } = await openBundle(plain("crop"));
  const { share, columns } = await dependenceOn(
    { ...mapping, links: links.slice(1) },
    predictor,
    tableOf(unseen),
  );
  // The rain has a variance of 4/3, of about 8.2 in all.
  expect(share).toBeCloseTo(0.16, 1);
  expect(columns).toEqual([{ column: "rain", share }]);
});

it.each([
  ["keeps a good model on 10 labels", 10, "crop", null, 0.7],
  ["learns from a column that the models lack", 100, "shaded", null, 0.8],
  ["reaches a target in other units on 10 labels", 10, "income", null, 110],
  ["reaches a related target", 20, "income", "regression", 90],
  ["learns what the models do not know at all", 700, "other", "regression", 0.6],
])("the adapter %s", async (_, count, target, related, limit) => {
  expect(rmse(await fitted(crop, count, target, related), target)).toBeLessThan(limit);
});

it.each([
  ["good", crop, "classification"],
  ["grade", { ...plain("grade"), mapping }, null],
])("the adapter predicts the class %s", async (target, bundle, related) => {
  const labels = await fitted(bundle, 60, target, related);
  expect(mean(range(300), (at) => Number(labels[at] === unseen[at][target]))).toBeGreaterThan(0.82);
});
