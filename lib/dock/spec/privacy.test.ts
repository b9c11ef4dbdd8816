import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { drawRows, tableOf } from "../../../test/support/spec-tables";
import { Refusal } from "../refusal";
import { buildSpec } from "./build";
import { exposedPoints } from "./exposure";
import { profileColumn } from "./profile";
import { specSchema } from "./spec";

const MAKERS = {
  normal: ({ normal }) => normal(),
  whole: ({ uniform }) => Math.floor(uniform() * 500),
  flag: ({ uniform }) => Number(uniform() < 0.3),
  rareFlag: ({ uniform }) => Number(uniform() < 0.02),
  code: ({ uniform }) => Math.floor(uniform() * 6),
  constant: () => 7.5,
  outliers: ({ uniform, normal }) => (uniform() < 0.01 ? 1e9 * normal() : normal()),
  heavyTail: ({ uniform }) => 1 / (uniform() + 1e-9) ** 2,
  gaps: ({ uniform, normal }) => (uniform() < 0.3 ? null : normal()),
  nearlyEmpty: ({ uniform, normal }) => (uniform() < 0.97 ? null : normal()),
  category: ({ uniform }) => `k${Math.floor(uniform() * 4)}`,
  longTail: ({ uniform }) => (uniform() < 0.02 ? null : `k${Math.floor(1 / (uniform() + 0.005))}`),
  identifier: ({ row }) => `person ${row}`,
};

const numbersIn = (rows, at) => rows.map((row) => row[at]).filter((cell) => typeof cell === "number");

/** The slow twin of exposure.ts: how many rows are close to each point. */
function closeCounts(rows, points, columns = [...rows[0].keys()]) {
  const reach = rows[0].map(
    (_, at) => 0.002 * (Math.max(...numbersIn(rows, at)) - Math.min(...numbersIn(rows, at))),
  );
  const near = (a, b, at) =>
    a === b || (typeof a === "number" && typeof b === "number" && Math.abs(a - b) <= reach[at]);
  return points.map(
    (point) => rows.filter((row) => columns.every((at) => near(row[at], point[at], at))).length,
  );
}

function expectPrivate(rows, spec, time = []) {
  specSchema.parse(spec);
  expect(Math.min(...spec.weights) * Math.min(rows.length, spec.rows)).toBeGreaterThanOrEqual(5);
  const features = [...rows[0].keys()].filter((at) => !time.includes(at));
  const counts = [...closeCounts(rows, spec.points), ...closeCounts(rows, spec.points, features)];
  expect(counts.filter((count) => count > 0 && count < 5)).toEqual([]);
  rows[0].forEach((_, at) => {
    const sorted = numbersIn(rows, at).sort((a, b) => a - b);
    const leaks = spec.points
      .map((point) => point[at])
      .filter((cell) => {
        if (typeof cell === "string") return rows.filter((row) => row[at] === cell).length < 5;
        return cell !== null && !(cell >= sorted[4] && cell <= sorted.at(-5));
      });
    expect(leaks).toEqual([]);
  });
}

function build(rows, options = {}, time = []) {
  const { table, columns } = tableOf(rows, time);
  return buildSpec(table, { columns, ...options });
}

const tables = (kinds, copies = [1]) =>
  fc
    .tuple(
      fc.array(fc.constantFrom(...kinds), { minLength: 1, maxLength: 6 }),
      fc.oneof(fc.integer({ min: 20, max: 60 }), fc.integer({ min: 20, max: 700 })),
      fc.constantFrom(...copies),
      fc.nat(),
    )
    .map(([chosen, count, times, seed]) =>
      drawRows(
        Math.ceil(count / times),
        (source) => chosen.map((kind) => MAKERS[kind](source)),
        seed,
      ).flatMap((row) => Array(times).fill(row)),
    );

describe("a spec gives no row away", () => {
  it.each([
    ["mixed tables", tables(Object.keys(MAKERS))],
    ["duplicated rows", tables(Object.keys(MAKERS), [2, 4, 5, 30])],
    ["categories alone", tables(["category", "longTail"], [1, 3])],
    ["flags and codes alone", tables(["flag", "rareFlag", "code"])],
    ["outliers", tables(["outliers", "heavyTail", "normal"])],
  ])("for %s", (_, arbitrary) => {
    let built = 0;
    const property = fc.property(
      arbitrary,
      fc.boolean(),
      fc.option(fc.constantFrom(1e-4, 0.1, 1e3)),
      (rows, hasTime, gamma) => {
        const time = hasTime && rows[0].length > 1 ? [0] : [];
        const kernel = gamma && { gamma, centres: rows[0].map(() => 0), scales: rows[0].map(() => 1) };
        let spec;
        try {
          spec = build(rows, { kernel }, time);
        } catch (error) {
          if (error instanceof Refusal) return;
          throw error;
        }
        built++;
        expectPrivate(rows, spec, time);
      },
    );
    fc.assert(property, { numRuns: 60 });
    expect(built).toBeGreaterThan(48);
  });

  it("when every combination of categories or flags is exactly one row", () => {
    const digits = (base, width) =>
      drawRows(base ** width, ({ row }) => [...row.toString(base).padStart(width, "0")]);
    for (const rows of [digits(4, 4), digits(2, 8).map((row) => row.map(Number))]) {
      const spec = build(rows);
      expect(spec.points.length).toBeGreaterThan(20);
      expectPrivate(rows, spec);
    }
  });

  it("among the rows that were not sampled", () => {
    const rows = drawRows(45_000, ({ uniform }) =>
      Array.from({ length: 6 }, () => `k${Math.floor(uniform() * 6)}`),
    );
    expectPrivate(rows, build(rows));
  });

  it("and is the same however large an outlier is", () => {
    const rows = drawRows(400, ({ normal }) => [normal(), normal(), normal(), normal()]);
    const withOutlier = (value) => build(rows.with(17, rows[17].with(0, value)));
    expect(withOutlier(1e6)).toEqual(withOutlier(3e9));
  });

  it("when a narrow kernel would draw each point onto one row", () => {
    const rows = drawRows(200, ({ normal }) => Array.from({ length: 8 }, normal));
    const { points } = build(rows, {
      kernel: { gamma: 2, centres: Array(8).fill(0), scales: Array(8).fill(1) },
    });
    const gaps = points.flatMap((point) =>
      rows.map((row) => Math.hypot(...row.map((value, at) => value - point[at]))),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(0.5);
  });

  it("or is refused with the cause", () => {
    expect(() => build(drawRows(19, ({ normal }) => [normal()]))).toThrow(
      /too few rows for a spec: 19, where 20/,
    );
    expect(() => build(drawRows(50, ({ row }) => [`person ${row}`]))).toThrow(
      /no category that five rows share/,
    );
    expect(() => build(drawRows(500, ({ row }) => [row]))).toThrow(
      /every point tried would lie on fewer than five/,
    );
    expect(() => build(drawRows(50, ({ row }) => [row ? row : Infinity]))).toThrow(/"c0" holds an infinite/);
  });
});

it("the scan for exposed points agrees with a count over all rows", () => {
  const kinds = Object.keys(MAKERS).filter((kind) => kind !== "whole");
  fc.assert(
    fc.property(tables(kinds, [1, 4, 5]), fc.constantFrom(0, 1e-3, 0.01), (rows, shift) => {
      const { table } = tableOf(rows);
      const profiles = table.columns.map((column) => profileColumn(column, "feature"));
      const cells = rows
        .slice(0, 128)
        .map((row) => row.map((cell) => (typeof cell === "number" ? cell + 1.1 * shift : cell)));
      const points = cells.map((point, row) =>
        Float64Array.from(point, (cell, at) =>
          typeof cell === "number" ? cell : table.columns[at].values[row],
        ),
      );
      expect(exposedPoints(profiles, points)).toEqual(
        closeCounts(rows, cells).map((count) => count > 0 && count < 5),
      );
    }),
    { numRuns: 60 },
  );
});
