import { readFileSync } from "node:fs";
import { sum } from "d3-array";
import { describe, expect, it } from "vitest";
import { hasShared, sharedPath } from "../../../test/support/shared";
import { drawRows, tableOf } from "../../../test/support/spec-tables";
import { Refusal } from "../refusal";
import { embedSpec, squaredNorm } from "./distance";
import { readSpecFile } from "./file";
import { ColumnNamesNeeded, toLearnwareSpec } from "./learnware-json";
import { alignSpec } from "./points";

const read = (json, names?) => readSpecFile(new Blob([JSON.stringify(json)]), names);
const spec = {
  version: 1,
  columns: ["Wind speed", "site"],
  types: ["number", "category"],
  points: [
    [1.5, "7"],
    [null, "8"],
    [3.5, null],
  ],
  weights: [0.25, 0.5, 0.25],
  rows: 100,
  represented: 1,
};
const python = {
  z: [
    [1, 2],
    [3, 4],
  ],
  beta: [0.003, 0.001],
  gamma: 0.1,
  num_points: 50,
};

describe("a spec file", () => {
  it("of ours is read as it is, even after a byte-order mark", async () => {
    expect(await readSpecFile(new Blob(["\ufeff", JSON.stringify(spec)]))).toEqual(spec);
  });

  it.each([
    [{ points: [[1, "a"], [1], [1, "a"]] }, /point 2 has 1 cells for 2 columns/],
    [
      {
        points: [
          [1, "a"],
          ["1", "a"],
          [1, "a"],
        ],
      },
      /"Wind speed" that is not a number/,
    ],
    [
      {
        points: [
          [1, 2],
          [1, "a"],
          [1, "a"],
        ],
      },
      /"site" that is not a category/,
    ],
    [{ weights: [0.5, 0.5, 0.5] }, /add up to 1.5/],
    [{ weights: [1.5, -0.5, 0] }, /weights.1/],
    [{ weights: [1] }, /3 points but 1 weights/],
    [{ columns: ["a", "a"] }, /two columns named "a"/],
    [{ types: ["number"] }, /2 columns but 1 types/],
    [{ version: 2 }, /version/],
  ])("is refused when it has %j", async (change, cause) => {
    await expect(read({ ...spec, ...change })).rejects.toThrow(cause);
  });

  it.each(["a,b\n1,2", "null", "[]", '{"z": [[NaN]]}'])("is refused when it is %j", async (text) => {
    await expect(readSpecFile(new Blob([text]))).rejects.toThrow(Refusal);
  });
});

describe("the Python package's spec", () => {
  it("needs its columns' names, and gets weights that add up to 1", async () => {
    await expect(read(python)).rejects.toMatchObject({ constructor: ColumnNamesNeeded, count: 2 });
    await expect(read(python, ["a"])).rejects.toThrow(/2 columns, but 1 names/);
    expect(await read(python, ["a", "b"])).toMatchObject({
      columns: ["a", "b"],
      points: python.z,
      weights: [0.75, 0.25],
      rows: 50,
    });
  });

  it.each([
    [{ beta: [1, -0.5] }, /negative/],
    [{ beta: [0, 0] }, /all zero/],
    [{ z: [[1, 2], [3]] }, /not all of one length/],
    [{ type: "RKMEImageSpecification" }, /only a table's/],
  ])("is refused when it has %j", async (change, cause) => {
    await expect(read({ ...python, ...change }, ["a", "b"])).rejects.toThrow(cause);
  });

  it("is sketched again when it has more than 100 points", async () => {
    const z = drawRows(400, ({ normal, row }) => [normal() + (row < 200 ? 0 : 20), normal()]);
    const { points, weights } = await read({ z, beta: z.map((_, at) => (at < 200 ? 3 : 1)) }, ["a", "b"]);
    expect(points.length).toBeLessThanOrEqual(100);
    expect(sum(points, ([a], at) => (a < 10 ? weights[at] : 0))).toBeCloseTo(0.75, 2);
  });

  it("is written with means for missing values, and never with named categories", () => {
    expect(toLearnwareSpec(spec)).toEqual({
      z: [
        [1.5, 7],
        [2.5, 8],
        [3.5, 23 / 3],
      ],
      beta: spec.weights,
      gamma: 0.1,
      num_points: 100,
      type: "RKMETableSpecification",
    });
    expect(() => toLearnwareSpec({ ...spec, points: [[1, "north"]], weights: [1] })).toThrow(
      /"site" holds named categories/,
    );
  });

  it.skipIf(!hasShared).each([
    ["digits-legacy", 64, 0.0100006265102],
    ["template", 3, 0.607641471586],
    ["one-point", 27, 0.0000999989862763],
  ])("%s has its known norm", async (name, width, norm) => {
    const json = JSON.parse(readFileSync(sharedPath("learnware-specs", `${name}.json`), "utf8"));
    const { columns, shape } = tableOf(json.z);
    const kernel = { gamma: 0.1, centres: Array(width).fill(0), scales: Array(width).fill(1) };
    const embedding = embedSpec(await read(json, shape.columns), columns, kernel);
    expect((squaredNorm(embedding) * sum(json.beta) ** 2) / norm).toBeCloseTo(1, 5);
  });
});

describe("alignSpec", () => {
  const column = (name, type) => ({ name, type, role: "feature" });

  it("gives the space's columns in its order, spelling and types", () => {
    expect(alignSpec(spec, [column("SITE", "number"), column("wind_speed", "number")])).toMatchObject({
      columns: ["SITE", "wind_speed"],
      types: ["number", "number"],
      points: [
        [7, 1.5],
        [8, null],
        [null, 3.5],
      ],
    });
  });

  it("refuses a missing column, and means of codes as categories", () => {
    expect(() => alignSpec(spec, [column("sites", "category")])).toThrow(
      /no column "sites".*nearest name is "site"/,
    );
    expect(() => alignSpec(spec, [column("Wind speed", "category")])).toThrow(/holds categories/);
  });
});
