import fc from "fast-check";
import { expect, test } from "vitest";
import { formula, specOf, TestDock } from "../../../test/support/streams";
import { sentence } from "./sentence";
import { formatAgainst } from "./wording";

const nameOf = (id) => `m${id}`;
const at = (x) =>
  specOf([
    [x, 0],
    [x + 1, 1],
  ]);
const exact = { policy: "coverage", w: "exact", neighbours: "all", threshold: 1 };
const said = (dock) => dock.decisions.map((decision) => sentence(decision, nameOf));

const rejection = (loss, threshold, value, own = 41) => ({
  learnware: 2,
  outcome: "rejected",
  rules: { loss, threshold },
  retired: [],
  reason: {
    kind: "covered",
    cover: { other: 1, counts: { own }, agrees: { passed: true, worst: { task: 7, value } } },
  },
});

test("a rejection names the cover, the tasks, the greatest difference and the limit", () => {
  expect(sentence(rejection("rmse", 8, 5.2), nameOf)).toBe(
    "Not added: m1 does as well on all 41 tasks that m2 handles, and their predictions differ by at most 5.2 (the limit is 8).",
  );
});

test("each loss is told in its own unit", () => {
  const told = (loss) => sentence(rejection(loss, 0.05, 0.0312), nameOf).split(", and ")[1];
  expect(told("error-rate")).toBe(
    "they choose different classes for at most 3.12% of points (the limit is 5%).",
  );
  expect(told("relative-rmse")).toBe(
    "their predictions differ by at most 3.12% of their spread (the limit is 5%).",
  );
  expect(told("probability")).toBe("their probabilities differ by at most 0.0312 (the limit is 0.05).");
});

test("a model that handles no task but its own is told by its data (Eq. 7)", () => {
  expect(sentence(rejection("rmse", 8, 1, 1), nameOf)).toMatch(
    /^Not added: m1 does as well on the data of m2, and/,
  );
});

test("an admission gives its nearest miss and what it retired", async () => {
  const dock = await new TestDock(exact).run([
    { spec: at(0), model: formula((x) => Math.min(x, 2)) },
    {
      spec: specOf([
        [5, 0],
        [5, 1],
      ]),
      model: formula((x) => x),
    },
  ]);
  expect(said(dock)).toEqual([
    "Added: there is no other model to compare m1 with.",
    "Added: no model stands in for m2; m1 comes nearest, but their predictions differ by up to 3 (the limit is 1). It replaces m1.",
    "Retired: m2 does as well on the data of m1, and their predictions are the same.",
  ]);
});

test("a miss that agrees closely is told by the task that it does not handle", () => {
  const miss = {
    other: 1,
    agrees: { passed: true, worst: { task: 2, value: 0.9 } },
    handlesTasks: { passed: false, worst: { task: 7, value: 1.5 } },
  };
  const decision = {
    learnware: 2,
    outcome: "admitted",
    reason: { kind: "uncovered", misses: [miss] },
    retired: [3, 4, 5, 6],
  };
  expect(sentence(decision, nameOf)).toBe(
    "Added: no model stands in for m2; m1 comes nearest, but does not handle the task of m7. It replaces 4 older models.",
  );
});

test("the other policies and a failure each give their cause", async () => {
  const copy = { spec: at(0), model: formula((x) => x) };
  expect(said(await new TestDock({ policy: "none" }).run([copy]))[0]).toMatch(
    /^Added: this space keeps every model/,
  );
  expect(said(await new TestDock({ policy: "similar-spec" }).run([copy, copy]))).toEqual([
    "Added: m1 is the first model in its space.",
    "Not added: the data of m2 are almost the same as those of m1 (a squared distance of 0; the limit is 0.0001).",
  ]);
  const failure = {
    learnware: 1,
    outcome: "failed",
    reason: { kind: "invalid", message: "It gave NaN." },
    retired: [],
  };
  expect(sentence(failure, nameOf)).toBe("Failed: m1 could not be run. It gave NaN.");
});

test("a figure above its limit never reads as equal to it", () => {
  expect(formatAgainst(8.0004, 8)).toEqual(["8.0004", "8"]);
  fc.assert(
    fc.property(
      fc.double({ min: 1e-9, max: 1e9, noNaN: true }),
      fc.integer({ min: 1, max: 14 }),
      (limit, place) => {
        const [value, most] = formatAgainst(limit * (1 + 10 ** -place), limit, "error-rate");
        expect(value).not.toBe(most);
      },
    ),
  );
});
