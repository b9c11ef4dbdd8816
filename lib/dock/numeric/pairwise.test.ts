import { range, sort } from "d3-array";
import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../random";
import { dot, squaredGap } from "./linear";
import { addOuters, leastPlaces, products, runOf, squaredGaps } from "./pairwise";

const vectors = (random, count, length) =>
  range(count).map(() => Float32Array.from(range(length), () => random() - 0.5));
const upTo = (max) => fc.integer({ min: 1, max });

test("products and gaps are those of one pair at a time, and do not depend on the other vectors", () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(3), fc.nat(150), upTo(600), (seed, aCount, bCount, length) => {
      const random = seededRandom(seed);
      const [a, b] = [vectors(random, aCount, length), vectors(random, bCount, length)];
      for (const [fast, slow] of [
        [products, dot],
        [squaredGaps, squaredGap],
      ]) {
        const found = [...fast(a, b)];
        expect([...fast(a, runOf(b))]).toEqual(found);
        const each = (measure) => a.flatMap((x) => b.map((y) => measure(x, y)));
        expect(found).toEqual(each((x, y) => fast([x], [y])[0]));
        expect(each(slow).filter((value, at) => !(Math.abs(value - found[at]) < 1e-4))).toEqual([]);
      }
    }),
    { numRuns: 30 },
  );
});

test("the least places are those of a stable sort", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(9)), upTo(12), (values, count) => {
      const sorted = range(values.length).sort((a, b) => values[a] - values[b]);
      expect(leastPlaces(Float32Array.from(values), count)).toEqual(sorted.slice(0, count));
    }),
  );
});

test("outer products add up as in a plain loop, to the last bit", () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 35 }), fc.nat(300), (seed, size, count) => {
      const random = seededRandom(seed);
      const vectors = range(count).map(() => Float64Array.from(range(size), () => random() - 0.5));
      const matrix = new Float64Array(size ** 2).fill(1);
      addOuters(matrix, vectors, (at) => at - 3);
      const cells = range(size).flatMap((row) => range(row + 1).map((column) => [row, column]));
      expect(cells.map(([row, column]) => matrix[row * size + column])).toEqual(
        cells.map(([row, column]) => vectors.reduce((sum, v, at) => sum + (at - 3) * v[row] * v[column], 1)),
      );
    }),
    { numRuns: 20 },
  );
});

test("so are many least places of a long list, with ties and infinities", () => {
  fc.assert(
    fc.property(
      fc.nat(),
      fc.integer({ min: 33, max: 200 }),
      fc.constantFrom(0, 0.999),
      (seed, count, infinite) => {
        const random = seededRandom(seed);
        const values = Float32Array.from(range(2000), () =>
          random() < infinite ? Infinity : Math.floor(300 * random()),
        );
        expect(leastPlaces(values, count)).toEqual(sort(range(2000), (at) => values[at]).slice(0, count));
      },
    ),
    { numRuns: 20 },
  );
});
