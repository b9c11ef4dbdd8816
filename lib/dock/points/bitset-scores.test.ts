import fc from "fast-check";
import { expect, test } from "vitest";
import { ForestBuilder } from "../model/forest-builder";
import { forestScores } from "../model/forest-scores";
import { applyReading } from "../model/forest";
import { seededRandom } from "../random";
import { bitsetScores } from "./bitset-scores";
import { fastestScores } from "./fastest-scores";
import { compile } from "./program";

const READINGS = ["plain", "plain", "zero-is-missing", "missing-is-zero", "truncated-code", "float32-code"];
const EDGES = [0, -0, 1, 2, 3, -1, 1e-36, Number.MIN_VALUE, 1 + 2 ** -52, 1 - 2 ** -53, Infinity, -Infinity];
const INPUTS = 4;

/** Values and thresholds come from one source, so that many rows sit exactly on a threshold. */
function dice(seed) {
  const random = seededRandom(seed);
  const below = (count) => Math.floor(random() * count);
  const pick = (list) => list[below(list.length)];
  return { random, below, pick, value: () => (random() < 0.3 ? pick(EDGES) : below(400) / 40 - 2) };
}

function randomForest({ random, below, pick, value }, { leaves, scores, vector, categories, linear, chain }) {
  const nodes = leaves.reduce((sum, count) => sum + 2 * count, 0);
  const leafWidth = vector ? scores : 1;
  const builder = new ForestBuilder({ inputs: INPUTS, scores, nodes, leafWidth });
  const feature = () => builder.feature(below(INPUTS), pick(READINGS));
  for (const count of leaves) {
    const sizes = [count];
    builder.addTree(below(scores - leafWidth + 1), 2 * count, (node) => {
      if (sizes[node] === 1) {
        const leaf = builder.leaf(
          0,
          linear && { constant: random(), features: [feature()], weights: [random()] },
        );
        // Of very different sizes, so that another order of additions rounds differently.
        for (let at = 0; at < leafWidth; at++) builder.addToLeaf(leaf, at, (random() - 0.5) * 10 ** below(9));
        return;
      }
      const left = chain ? pick([1, sizes[node] - 1]) : 1 + below(sizes[node] - 1);
      const children = [sizes.push(left) - 1, sizes.push(sizes[node] - left) - 1];
      if (categories && random() < 0.4) {
        const set = builder.categorySet(Array.from({ length: below(6) }, () => below(8)));
        builder.categorySplit(feature(), set, random() < 0.5, ...children);
      } else builder.split(feature(), value(), random() < 0.5, ...children);
    });
  }
  return builder.build(Array.from({ length: scores }, random));
}

function randomFeatures({ random, value }, forest, rows) {
  const inputs = Array.from({ length: INPUTS }, () =>
    Float64Array.from({ length: rows }, () => (random() < 0.1 ? NaN : value())),
  );
  return forest.features.map(({ input, reading }) => applyReading(reading, inputs[input]));
}

const bits = (values) => Buffer.from(values.buffer).toString("hex");

function expectWalkScores(scoresOf, seed, shape, rows) {
  const source = dice(seed);
  const forest = randomForest(source, shape);
  const features = randomFeatures(source, forest, rows);
  expect(bits(scoresOf(forest, features, rows)) === bits(forestScores(forest, features, rows))).toBe(true);
}

const byBitsets = (forest, features, rows) => bitsetScores(forest, compile(forest), features, rows);

const shapes = {
  leaves: fc.array(fc.oneof(fc.integer({ min: 1, max: 40 }), fc.constantFrom(1, 255, 256, 257, 1100)), {
    maxLength: 6,
  }),
  scores: fc.integer({ min: 1, max: 7 }),
  vector: fc.boolean(),
  categories: fc.boolean(),
  chain: fc.boolean(),
};
const rowCounts = fc.oneof(fc.nat(1200), fc.constantFrom(0, 1, 100, 128, 129, 512, 513, 640, 641));

test("bitsets give the row walk's scores to the last bit", () => {
  fc.assert(
    fc.property(fc.nat(), fc.record(shapes), rowCounts, (...args) => expectWalkScores(byBitsets, ...args)),
    { numRuns: 300 },
  );
});

test("the scores are the same whichever way is chosen, linear leaves included", () => {
  const shape = fc.record({ ...shapes, linear: fc.constantFrom(undefined, true) });
  fc.assert(fc.property(fc.nat(), shape, rowCounts, (...args) => expectWalkScores(fastestScores, ...args)));
});

test("bitsets number the leaves of the largest tree that they take", () => {
  expectWalkScores(byBitsets, 1, { leaves: [65_535, 3], scores: 1 }, 600);
});

test("one tree too large for bitsets is still scored rightly among many small ones", () => {
  expectWalkScores(fastestScores, 2, { leaves: [70_000, ...Array(200).fill(8)], scores: 2 }, 512);
});
