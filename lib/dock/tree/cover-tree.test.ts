import { range } from "d3-array";
import fc from "fast-check";
import { expect, test } from "vitest";
import { COLUMNS, specAround, specOf } from "../../../test/support/streams";
import { seededRandom } from "../random";
import { Geometry } from "../space/geometry";
import { distance, embedSpec } from "../spec/distance";
import { CoverTree } from "./cover-tree";

const kernel = { gamma: 0.5, centres: [0, 0], scales: [1, 1] };

/** Specs at every scale of distance, a fifth of them repeats, under a lower bound of any tightness. */
function grow(seed, count, tightness, patience = Infinity) {
  const random = seededRandom(seed);
  const specs = [];
  while (specs.length <= count) {
    const earlier = specs[Math.floor(random() * specs.length)];
    const roll = random();
    if (earlier && roll < 0.2) specs.push(earlier);
    else if (earlier && roll < 0.5) {
      const shift = 10 ** (-2 * random());
      specs.push({ ...earlier, points: earlier.points.map(([x, y]) => [x + shift, y]) });
    } else specs.push(specAround(random, [5 * random(), 5 * random()]));
  }
  const embeddings = specs.map((spec) => embedSpec(spec, COLUMNS, kernel));
  const d = (a, b) => distance(embeddings[a], embeddings[b]);
  const ruler = (from) => ({ distance: (to) => d(from, to), atLeast: (to) => tightness * d(from, to) });
  const tree = new CoverTree();
  for (let task = 0; task < count; task++) {
    const { distance, atLeast } = ruler(task);
    const candidates = tree.nodes.map((node) => ({ task: node.task, atLeast: atLeast(node.task) }));
    tree.put(
      tree.insertion(
        task,
        candidates.filter((other) => other.atLeast <= tree.reach(other.task)),
        distance,
        patience,
      ),
    );
  }
  return { tree, d, ruler };
}

const cases = [fc.nat(), fc.integer({ min: 1, max: 60 }), fc.constantFrom(0, 0.7, 1)];

test("the tree keeps Definition 4.4 and a true Covdist, with duplicate specs too", () => {
  fc.assert(
    fc.property(...cases, (seed, count, tightness) => {
      const { tree, d } = grow(seed, count, tightness);
      expect(tree.nodes).toHaveLength(count);
      const nodes = tree.nodes.filter(({ level }) => level !== null);
      for (const { task, parent, level } of tree.nodes.filter((node) => node !== tree.root)) {
        if (level === null) expect(d(task, parent)).toBe(0);
        else {
          expect(level).toBeLessThan(tree.node(parent).level);
          expect(d(task, parent)).toBeLessThanOrEqual(2 ** (level + 1));
        }
      }
      const crowded = nodes.flatMap((p) =>
        nodes.filter((q) => p !== q && d(p.task, q.task) < 2 ** Math.min(p.level, q.level)),
      );
      expect(crowded).toEqual([]);
      const descendants = (task) =>
        tree.children(task).flatMap((child) => [child.task, ...descendants(child.task)]);
      for (const { task, covdist } of nodes) {
        expect(covdist).toBe(Math.max(0, ...descendants(task).map((below) => d(task, below))));
      }
    }),
    { numRuns: 60 },
  );
});

test("its nearest neighbours are those of a full scan", () => {
  fc.assert(
    fc.property(
      ...cases,
      fc.integer({ min: 1, max: 12 }),
      fc.integer({ min: 1, max: 3 }),
      (seed, count, tightness, k, every) => {
        // With no patience the tree is a poor one, and its answers must be right all the same.
        const { tree, d, ruler } = grow(seed, count, tightness, seed % 2 ? 1 : Infinity);
        const wanted = (task) => task % every === 0;
        const scan = tree.nodes
          .filter(({ task }) => wanted(task))
          .map(({ task }) => ({ task, distance: d(count, task) }))
          .sort((a, b) => a.distance - b.distance || a.task - b.task);
        expect(tree.nearest(ruler(count), k, wanted)).toEqual(scan.slice(0, k));
      },
    ),
  );
});

test("sketches lead to the tree that measuring every node gives, with few columns and with many", () => {
  for (const width of [2, 16]) {
    const random = seededRandom(width);
    const columns = range(width).map((at) => ({ name: `x${at}`, type: "number", role: "feature" }));
    const specs = range(150).map(() => {
      const centre = columns.map((_, at) => (3 * random()) / (1 + at));
      const points = range(30).map(() => centre.map((value) => value + 3 * random()));
      return {
        ...specOf(points),
        columns: columns.map(({ name }) => name),
        types: columns.map(({ type }) => type),
      };
    });
    const shape = {
      kernel: { gamma: 3 / width, centres: columns.map(() => 0), scales: columns.map(() => 1) },
      landmarks: range(150).map((task) => [task, 0]),
    };
    const geometry = new Geometry(columns, shape, (task) => specs[task]);
    const slow = new CoverTree();
    specs.forEach((spec, task) => {
      const all = slow.nodes.map((node) => ({ task: node.task, atLeast: 0 }));
      slow.put(slow.insertion(task, all, geometry.rulerFrom(spec).distance, Infinity));
    });
    expect(new Set(slow.nodes.map(({ parent }) => parent)).size).toBeGreaterThan(3);
    expect(geometry.treeOf(new Map(specs.entries())).nodes).toEqual(slow.nodes);
  }
});

test("a search measures only part of a large tree", () => {
  const { tree, ruler } = grow(3, 400, 1);
  const measured = new Set();
  const { distance } = ruler(400);
  const counted = (task) => (measured.add(task), distance(task));
  tree.nearest({ distance: counted, atLeast: counted }, 3);
  expect(measured.size).toBeLessThan(250);
});
