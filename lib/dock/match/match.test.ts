import { max, range, sort, sum } from "d3-array";
import { describe, expect, it } from "vitest";
import { INPUTS, orchard, tableOf } from "../../../test/support/orchards";
import { seededRandom } from "../random";
import { buildSpec } from "../spec/build";
import { proposeColumns } from "../spec/propose";
import { assign } from "./assign";
import { Filler } from "./filler";
import { linkTable } from "./mapping";
import { likeness, phraseOf } from "./names";
import { DRAWS } from "./nearest";
import { describedIn } from "./portrait";
import { proposeMapping } from "./propose";
import { sketchOf } from "./sketch";

const columns = INPUTS.map((name) => ({
  name,
  type: name === "soil" ? "category" : "number",
  role: "feature",
}));
const layout = { columns, target: "crop", task: "regression" };
const specs = range(3).map((seed) => buildSpec(tableOf(orchard(600, seed)), { columns }));
const portrait = {
  name: "orchards",
  layout,
  specs,
  answers: [],
  skill: null,
  aliases: [[], [], []],
  descriptions: [null, null, null],
};

function propose(write, known = {}) {
  const table = tableOf(orchard(300, 9).map(write));
  return {
    table,
    ...proposeMapping(sketchOf(table, proposeColumns(table).columns), { ...portrait, ...known }),
  };
}
const sources = ({ suggestions }) => suggestions.map((found) => found?.link.from ?? null);

describe("names", () => {
  const alike = (a, b) => likeness(phraseOf(a), phraseOf(b));
  it.each([
    ["windSpeed", "WIND-SPEED (km/h)"],
    ["DEWP", "dew point"],
    ["mnth", "Month"],
    ["gender", "Sex"],
    ["cust_id", "customer id"],
    ["PM2.5", "pm25"],
    ["SO2_level", "sulphur dioxide"],
    ["stalk-color", "StemColour"],
  ])("%s is like %s", (a, b) => expect(alike(a, b)).toBeGreaterThan(0.75));
  it.each([
    ["PM10", "PM2.5"],
    ["NO2", "SO2"],
    ["temp", "atemp"],
    ["min temp", "max temp"],
    ["temp min", "temp max"],
    ["back_x", "back_y"],
    ["vitamin c", "vitamin k"],
    ["temp", "temp_min"],
    ["lag 1", "lag 2"],
    ["air temp", "atemp"],
    ["feels like temp", "temp"],
    ["CO", "coarse"],
  ])("%s is not surely %s", (a, b) => expect(alike(a, b)).toBeLessThan(0.8));
});

describe("a proposal", () => {
  it("follows abbreviations, units and the spelling of categories", () => {
    const found = propose(({ rain, soil, ...row }) => ({
      ground: soil.toUpperCase(),
      SunHrs: row["sun hours"],
      Rainfall: rain * 100,
    }));
    expect(sources(found)).toEqual(["Rainfall", "SunHrs", "ground"]);
    expect(found.fits).toBe(true);
    const { columns } = linkTable(
      found.table,
      found.suggestions.map(({ link }) => link),
    );
    expect([...columns[0].values]).toEqual(orchard(300, 9).map(({ rain }) => expect.closeTo(rain, 9)));
    expect(columns[2].labels.toSorted()).toEqual(["clay", "loam", "sand, wet"]);
  });

  it("is never confident on numbers alone, and never takes the target for an input", () => {
    const found = propose(({ rain, soil, ...row }) => ({ c1: soil, c2: row["sun hours"], crop: rain }));
    expect(sources(found)).not.toContain("crop");
    expect(found.suggestions[2].link.from).toBe("c1");
    expect(found.suggestions.map((own) => own?.confidence)).not.toContain("confident");
  });

  it("is not confident of names that were swapped", () => {
    const { suggestions } = propose(({ rain, soil, ...row }) => ({
      rain: row["sun hours"],
      "sun hours": rain,
      soil,
    }));
    expect(suggestions.map((own) => own?.confidence === "confident")).toEqual([false, false, true]);
  });

  it("lets an alias or a description decide between twins", () => {
    const twins = ({ rain }) => ({ Regen: rain, downpour: rain });
    expect(sources(propose(twins, { aliases: [["regen"], [], []] }))[0]).toBe("Regen");
    const descriptions = describedIn(["Inputs:\n\n| `rain` | the day's downpour |"], layout);
    expect(sources(propose(twins, { descriptions }))[0]).toBe("downpour");
  });

  it("finds that another domain does not fit", () => {
    expect(
      propose(({ rain }, row) => ({
        age: 20 + (row % 50),
        salary: Math.exp(8 + rain),
        city: `town ${row % 4}`,
      })).fits,
    ).toBe(false);
  });
});

it("sampled chances are those of a full enumeration", () => {
  const random = seededRandom(1);
  const options = range(3).map(() => range(3).map((own) => ({ own, evidence: 4 * random() - 2 })));
  const edges = [{ a: 0, b: 1, evidence: (a, b) => (a < b ? 1 : -1) }];
  const ways = range(64)
    .map((code) => range(3).map((column) => ((code >> (2 * column)) & 3) - 1))
    .filter((way) => way.every((own, column) => own < 0 || way.indexOf(own) === column));
  const bonus = (matched) => 0.6 * matched;
  const odds = (way) =>
    Math.exp(
      sum(range(sum(way, (own) => own >= 0)), bonus) +
        sum(way, (own, column) => options[column][own]?.evidence) +
        (way[0] < 0 || way[1] < 0 ? 0 : edges[0].evidence(way[0], way[1])),
    );
  const { chances, best } = assign(options, edges, bonus);
  expect(best.evidence).toBeCloseTo(Math.log(max(ways, odds)), 9);
  expect(best.evidence).toBeCloseTo(Math.log(odds(best.chosen)), 9);
  chances.forEach((chances, column) =>
    chances.forEach((chance, own) => {
      const exact = sum(ways, (way) => (way[column] === own ? odds(way) : 0)) / sum(ways, odds);
      expect(Math.abs(chance - exact)).toBeLessThan(0.12);
    }),
  );
});

it("a missing column is lent by the points that a full sort finds nearest, and follows a column that it depends on", () => {
  const random = seededRandom(2);
  const points = range(200)
    .map((at) => [random(), `point ${at}`])
    .map(([x, name]) => [x, name, 3 * x]);
  const filler = new Filler(
    { columns: ["x", "name", "y"], types: ["number", "category", "number"], points },
    ["x"],
  );
  const rows = range(20).map(() => ({ x: 0.1 + 0.8 * random() }));
  const draws = filler.fill(tableOf(rows));
  rows.forEach(({ x }, row) => {
    const nearest = sort(range(200), (at) => Math.abs(points[at][0] - x)).slice(0, DRAWS);
    expect(draws.map(({ columns }) => columns[1].values[row])).toEqual(nearest);
    expect(draws.at(-1).columns[2].values[row]).toBeCloseTo(3 * x, 2);
  });
});
