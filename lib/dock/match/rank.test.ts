import { range } from "d3-array";
import { expect, it } from "vitest";
import { tableOf } from "../../../test/support/orchards";
import { seededRandom } from "../random";
import { buildSpec } from "../spec/build";
import { answersOf, skillOf } from "./promise";
import { proposeMapping } from "./propose";
import { rankByColumns } from "./rank";
import { sketchOf } from "./sketch";

const columnsOf = (names) => names.map((name) => ({ name, type: "number", role: "feature" }));

/** Months are warm and cold in no order that a correlation could follow. */
function days(count, seed, months = range(1, 13)) {
  const random = seededRandom(seed);
  return range(count).map((at) => {
    const month = months[at % months.length];
    return {
      month,
      shop: 1 + Math.floor(12 * random()),
      temperature: 15 - 12 * Math.cos((month * Math.PI) / 6) + 4 * random(),
      price: 100 * Math.exp(2 * random()),
      rain: 50 * random() ** 3,
      wind: 300 + 90 * Math.sqrt(random()),
    };
  });
}

/** Its models say that sales follow the price alone. */
function portraitOf(name, names, skill) {
  const columns = columnsOf(names);
  const specs = range(4).map((seed) => buildSpec(tableOf(days(600, seed)), { columns }));
  return {
    name,
    layout: { columns, target: "sales", task: "regression" },
    specs,
    answers: specs.flatMap(({ points }) => points.map((point) => point[names.indexOf("price")] ?? 0)),
    skill,
    aliases: names.map(() => []),
    descriptions: names.map(() => null),
  };
}
const sketch = (rows) => sketchOf(tableOf(rows), columnsOf(Object.keys(rows[0])));
const sources = ({ suggestions }) => suggestions.map((found) => found?.link.from ?? null);
const priced = portraitOf("priced", ["price", "temperature", "rain"], 0.9);
const unpriced = portraitOf("unpriced", ["month", "temperature", "rain", "wind"], 0.3);

it("tells codes apart by what they go with", () => {
  const portrait = portraitOf("shops", ["month", "shop", "temperature"], null);
  const rows = days(300, 9).map(({ month, shop, temperature }) => ({ c1: shop, c2: month, c3: temperature }));
  const { suggestions } = proposeMapping(sketch(rows), portrait);
  expect(sources({ suggestions })).toEqual(["c2", "c1", "c3"]);
  expect(suggestions[0].chance).toBeGreaterThan(0.9);
});

it("does not match by values against names that mean other things, but does against unknown words", () => {
  const named = (name) =>
    sketch(days(300, 9).map(({ price, temperature, rain }) => ({ price, temperature, [name]: 0.37 * rain })));
  expect(sources(proposeMapping(named("ozone"), priced))[2]).toBe(null);
  expect(sources(proposeMapping(named("Regen"), priced))[2]).toBe("Regen");
});

it("ranks the space with the column that matters above one with more in common", () => {
  const [first, second] = rankByColumns(sketch(days(300, 9)), [unpriced, priced]);
  expect([first.space, second.fits]).toEqual(["priced", true]);
  expect(first.evidence).toBeLessThan(second.evidence);
});

it("ranks it below when the table lacks that column", () => {
  const rows = days(300, 9).map(({ month, temperature, rain, wind }) => ({ month, temperature, rain, wind }));
  const [first, second] = rankByColumns(sketch(rows), [priced, unpriced]);
  expect([first.space, second.fits]).toEqual(["unpriced", true]);
  expect(second.usable).toBeLessThan(0.2);
});

it("a space's skill gives each account one vote, and none on its own upload", () => {
  const trial = (account, best) => ({
    account,
    report: { constant: 10, own: 0, scores: [{ score: 9 }, { score: best }] },
  });
  const trials = [trial("a", 5), trial("b", 4), ...range(9).map(() => trial("c", 0))];
  expect(skillOf(trials, "regression")).toBeCloseTo(0.84);
  expect(skillOf(trials, "classification")).toBeCloseTo(0.6);
  expect(skillOf([], "regression")).toBe(null);
});

it("answers follow one class through models that know different classes", () => {
  const outputs = [
    { classes: ["a", "b", "c"], values: Float64Array.of(0.4, 0.5, 0.1, 0.1, 0, 0.9) },
    { classes: ["b", "a"], values: Float64Array.of(0.5, 0.5) },
  ];
  expect(answersOf(outputs)).toEqual([0.1, 0.9, 0]);
});
