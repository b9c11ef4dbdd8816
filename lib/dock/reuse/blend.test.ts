import { describe, expect, it } from "vitest";
import { modelOf, orchard, predictorOf, tableOf } from "../../../test/support/orchards";
import { buildSpec } from "../spec/build";
import { blendPredictors } from "./blend";
import { routePredictors } from "./route";

const table = tableOf(orchard(40, 9));
const close = (values) => Array.from(values, (value) => expect.closeTo(value, 12));

describe("a blend", () => {
  it("is the weighted mean of models that know different columns", async () => {
    const [a, b] = await Promise.all(
      [["rain"], ["soil", "rain"]].map((inputs) =>
        predictorOf(modelOf("", orchard(200, 1), "crop", { inputs })),
      ),
    );
    const blend = blendPredictors([
      { predictor: a, weight: 3 },
      { predictor: b, weight: 1 },
    ]);
    const [first, second] = [await a.predict(table), await b.predict(table)];
    expect(blend.signature).toEqual({ inputs: ["rain", "soil"], classes: null });
    expect([...(await blend.predict(table))]).toEqual(
      close(first.map((value, row) => 0.75 * value + 0.25 * second[row])),
    );
  });

  it("matches classes by label, and gives 0 for one that a model does not know", async () => {
    const file = modelOf(
      "",
      orchard(200, 1).filter(({ grade }) => grade !== "mid"),
      "grade",
    );
    const [a, b] = await Promise.all(
      [
        ["1", "2"],
        ["3", "1.0"],
      ].map((classes) => predictorOf({ ...file, signature: { ...file.signature, classes } })),
    );
    const blend = blendPredictors([a, b].map((predictor) => ({ predictor, weight: 1 })));
    const [p, q] = await a.predict(table);
    expect(blend.signature.classes).toEqual(["1", "2", "3"]);
    expect([...(await blend.predict(table)).slice(0, 3)]).toEqual(close([0.5, q / 2, p / 2]));
  });

  it("refuses bad weights, six models and mixed tasks", async () => {
    const [number, label] = await Promise.all(
      ["crop", "grade"].map((target) => predictorOf(modelOf("", orchard(50, 1), target))),
    );
    const blend = (weights) => () =>
      blendPredictors(weights.map((weight) => ({ predictor: number, weight })));
    for (const weights of [[], [0], [2, -1], [NaN], [Infinity]])
      expect(blend(weights)).toThrow(/Weights must/);
    expect(blend([1, 1, 1, 1, 1, 1])).toThrow(/At most 5/);
    expect(() => blendPredictors([number, label].map((predictor) => ({ predictor, weight: 1 })))).toThrow(
      /cannot be used as one/,
    );
  });
});

it("routes each row to the model whose spec it resembles", async () => {
  const columns = [
    { name: "rain", type: "number", role: "feature" },
    { name: "soil", type: "category", role: "feature" },
  ];
  const regions = [
    [0, 4],
    [10, 14],
    [20, 24],
  ];
  const members = await Promise.all(
    regions.map(async (rain, at) => {
      const rows = orchard(300, at, { rain });
      return {
        predictor: await predictorOf(modelOf("", rows)),
        spec: buildSpec(tableOf(rows), { columns }),
        weight: at + 1,
      };
    }),
  );
  const rows = tableOf(regions.flatMap((rain) => orchard(20, 7, { rain })));
  const own = await Promise.all(members.map(({ predictor }) => predictor.predict(rows)));
  const routed = await (await routePredictors(members, columns)).predict(rows);
  expect(routed).toEqual(routed.map((_, row) => own[Math.floor(row / 20)][row]));
});
