import { sum } from "d3-array";
import { describe, expect, it } from "vitest";
import { kMeans } from "../../../bench/spec-k-means";
import { drawRows, tableOf } from "../../../test/support/spec-tables";
import { seededRandom } from "../random";
import { buildSpec } from "./build";
import { embedPoints, embedSpec, squaredDistance } from "./distance";

const kernelOf = (width, gamma) => ({ gamma, centres: Array(width).fill(0), scales: Array(width).fill(1) });
const shareOf = (spec, holds) => sum(spec.points, (point, at) => (holds(point) ? spec.weights[at] : 0));

function distanceToTable(spec, { table, columns }, kernel) {
  const full = embedPoints(table, Array(table.rows).fill(1 / table.rows), columns, kernel);
  return squaredDistance(embedSpec(spec, columns, kernel), full);
}

const mixed = tableOf(
  drawRows(3000, ({ uniform, normal, row }) => {
    const urban = uniform() < 0.3;
    return [
      normal() + (urban ? 2 : 0),
      urban ? "city" : uniform() < 0.5 ? "farm" : "coast",
      Number(uniform() < 0.2),
      Math.floor(uniform() * 7),
      uniform() < 0.8 ? null : 50 + normal(),
      Math.round(45 + 12 * normal()),
      1.7e12 + row * 3.6e6,
    ];
  }),
  [6],
);

describe("buildSpec", () => {
  it.each([0.5, 0.003])("is less than half as far from the table as k-means, with γ = %s", (gamma) => {
    const rows = drawRows(1500, ({ uniform, normal }) => [
      normal(),
      normal(),
      3 * uniform(),
      Math.exp(normal() / 2),
      normal(),
      Number(uniform() < 0.4),
    ]);
    const given = tableOf(rows);
    const kernel = kernelOf(6, gamma);
    const { centres, sizes } = kMeans(
      rows.map((row) => Float64Array.from(row)),
      100,
      seededRandom(0),
    );
    const baseline = {
      ...given.shape,
      points: centres.map((centre) => [...centre]),
      weights: sizes.map((size) => size / 1500),
    };
    const spec = buildSpec(given.table, { columns: given.columns, kernel });
    expect(distanceToTable(spec, given, kernel)).toBeLessThan(distanceToTable(baseline, given, kernel) / 2);
  });

  it("is much nearer to a table of categories and gaps than a hundred of its own rows are", () => {
    const rows = drawRows(3000, ({ uniform, normal }) => [
      ...Array.from({ length: 5 }, () => `k${Math.floor(uniform() ** 2 * 5)}`),
      uniform() < 0.2 ? null : normal(),
    ]);
    const given = tableOf(rows);
    const kernel = kernelOf(6, 0.5);
    const drawn = { ...given.shape, points: rows.slice(0, 100), weights: Array(100).fill(0.01) };
    const spec = buildSpec(given.table, { columns: given.columns, kernel });
    expect(distanceToTable(spec, given, kernel)).toBeLessThan(0.6 * distanceToTable(drawn, given, kernel));
  });

  it("makes points that a model can take, spread like the rows", () => {
    const spec = buildSpec(mixed.table, { columns: mixed.columns });
    expect(spec).toMatchObject({ rows: 3000, represented: 1, columns: mixed.shape.columns });
    expect(spec.points).toHaveLength(100);
    const seen = (at) => new Set(spec.points.map((point) => point[at]));
    expect(seen(1)).toEqual(new Set(["city", "farm", "coast"]));
    expect(seen(2)).toEqual(new Set([0, 1]));
    expect([...seen(3), ...seen(5), ...seen(6)].every(Number.isInteger)).toBe(true);
    expect(shareOf(spec, (point) => point[1] === "city")).toBeCloseTo(0.3, 1);
    expect(shareOf(spec, (point) => point[4] === null)).toBeCloseTo(0.8, 1);
    expect(spec.points.every((point) => point[4] === null || Math.abs(point[4] - 50) < 3)).toBe(true);
  });

  it("gives the same spec again, whatever was built in between", () => {
    const first = buildSpec(mixed.table, { columns: mixed.columns });
    buildSpec(mixed.table, { columns: mixed.columns.slice(1, 5) });
    expect(buildSpec(mixed.table, { columns: mixed.columns })).toEqual(first);
  });

  it("gives the same points for columns in another order", () => {
    const { points } = buildSpec(mixed.table, { columns: mixed.columns });
    const turned = buildSpec(mixed.table, {
      columns: [...mixed.columns.slice(2), ...mixed.columns.slice(0, 2)],
    });
    expect(turned.points).toEqual(points.map((point) => [...point.slice(2), ...point.slice(0, 2)]));
  });

  it("gives each of a few repeated rows its own share", () => {
    const { table, columns } = tableOf(drawRows(400, ({ row }) => (row % 4 ? [1, "a"] : [5, "b"])));
    const spec = buildSpec(table, { columns });
    expect(spec.points.toSorted()).toEqual([
      [1, "a"],
      [5, "b"],
    ]);
    expect(shareOf(spec, ([value]) => value === 1)).toBeCloseTo(0.75, 3);
  });

  it("records the share of rows whose categories the points show", () => {
    const { table, columns } = tableOf(drawRows(8000, ({ normal, row }) => [`shop ${row % 400}`, normal()]));
    const spec = buildSpec(table, { columns });
    const shown = new Set(spec.points.map(([shop]) => shop)).size;
    expect(shown).toBeGreaterThan(80);
    expect(spec.represented).toBe(Math.floor(shown / 4) / 100);
  });

  it("rounds the row count of the whole table down, and reports progress up to 1", () => {
    const shares = [];
    const spec = buildSpec(mixed.table, {
      columns: mixed.columns,
      totalRows: 1_299_999,
      onProgress: (share) => shares.push(share),
    });
    expect(spec.rows).toBe(1_200_000);
    expect(shares).toEqual(shares.toSorted());
    expect(shares.at(-1)).toBe(1);
  });
});
