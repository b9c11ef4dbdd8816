import { least, range } from "d3-array";
import fc from "fast-check";
import { expect, test } from "vitest";
import { squaredGaps } from "../numeric/pairwise";
import { seededRandom } from "../random";
import { VectorList } from "./vector-list";

test("as a list grows, its nearest and those within a bar are those of a full scan", () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 30 }), (seed, count) => {
      const random = seededRandom(seed);
      const draw = () => Float32Array.from(range(70), (at) => random() / (1 + at / 8));
      const [list, all, own] = [new VectorList(), [], draw()];
      for (const at of range(60)) {
        all.push(at % 7 === 6 ? all[at - 3] : draw());
        list.add(all[at]);
        const gaps = squaredGaps([own], all);
        const sorted = range(all.length).sort((a, b) => gaps[a] - gaps[b]);
        expect(list.nearest(own, count)).toEqual(sorted.slice(0, count));
        const barAt = (place) => gaps[sorted[place % sorted.length]];
        expect(list.within(own, barAt)).toEqual(
          range(all.length).flatMap((place) =>
            gaps[place] <= barAt(place) ? { place, gap: gaps[place] } : [],
          ),
        );
        if (random() < 0.3) expect(list.nearestOne(own)).toBe(sorted[0]);
      }
    }),
    { numRuns: 20 },
  );
});

test("a long list finds nearly the same, and its very nearest exactly", () => {
  const random = seededRandom(0);
  const draw = () => Float32Array.from(range(70), (at) => random() / (1 + at / 8));
  const [long, short] = [new VectorList(10), new VectorList()];
  for (const vector of range(2000).map(draw)) for (const list of [long, short]) list.add(vector);
  let shared = 0;
  for (const own of range(20).map(draw)) {
    const exact = short.nearest(own, 50);
    shared += long.nearest(own, 50).filter((place) => exact.includes(place)).length;
    expect(long.nearestOne(own)).toBe(exact[0]);
    const closest = least(
      short.within(own, () => 99),
      ({ gap }) => gap,
    );
    expect(long.within(own, () => 99)).toContainEqual(closest);
  }
  expect(shared).toBeGreaterThan(0.98 * 20 * 50);
});
