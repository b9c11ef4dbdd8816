import { range } from "d3-array";
import { expect, test } from "vitest";
import { seededRandom } from "../random";
import { readTable } from "../table/read";
import { seenShare } from "./overlap";

const NAMES = ["kind", "size"];
const tableOf = (rows, header = NAMES) => readTable(new Blob([[header, ...rows].join("\n")]));

function draw(seed, count, sizes) {
  const random = seededRandom(seed);
  return range(count).map(() => [`k${Math.floor(4 * random())}`, Math.floor(sizes * random())]);
}

test("training rows are found among held-out ones, in any order of rows and columns", async () => {
  const rows = draw(1, 1000, 1e9);
  const training = await tableOf(rows);
  const mixed = [...rows.slice(0, 60), ...draw(2, 140, 1e9)].reverse().map((row) => row.toReversed());
  expect(seenShare(training, await tableOf(mixed, NAMES.toReversed()), NAMES)).toBeCloseTo(0.3);
  expect(seenShare(training, training, NAMES)).toBe(1);
  expect(seenShare(training, await tableOf(draw(3, 200, 1e9)), NAMES)).toBe(0);
});

test.each([3, 100, 300, 3000])(
  "rows that repeat by nature are not taken for copies (%i sizes)",
  async (sizes) => {
    const training = await tableOf(draw(1, 1000, sizes));
    expect(seenShare(training, await tableOf(draw(2, 200, sizes)), NAMES)).toBe(0);
    expect(seenShare(training, training, NAMES)).toBe(1);
  },
);

test("a sample of the training table is enough", async () => {
  const rows = draw(1, 4000, 1e9);
  const sample = { ...(await tableOf(rows.filter((_, at) => at % 20 === 0))), totalRows: rows.length };
  expect(seenShare(sample, await tableOf(rows.slice(0, 400)), NAMES)).toBeCloseTo(1);
});
