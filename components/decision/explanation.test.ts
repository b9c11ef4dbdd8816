import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { decisionSchema } from "../../lib/dock/filter/decision";
import { sentence } from "../../lib/dock/filter/sentence";
import { allIds, mainIds } from "../../lib/server/decisions/stored-decision";
import { randomStream, TestDock } from "../../test/support/streams";
import { Explanation } from "./explanation";

const { decisions } = await new TestDock({ policy: "coverage", threshold: 0.4 }).run(randomStream(3, 30));
const rejection = decisions.find(({ outcome }) => outcome === "rejected");
const admission = decisions.findLast(({ reason }) => reason.misses?.length > 1);
const { cover } = rejection.reason;
const replacements = [
  { task: 101, by: 102, loss: null, scoreRatio: 0.88 },
  { task: 103, by: 104, loss: 0.25, scoreRatio: null },
];

/** For each kind of reason: its outcome, its fields, and something that its explanation must say. */
const CASES = {
  covered: [
    "rejected",
    { cover },
    `Met: m${cover.other} must handle every other task that m${rejection.learnware} handles`,
  ],
  uncovered: ["admitted", admission.reason, "Not met:"],
  "near-copy": [
    "rejected",
    { original: cover, limit: 0.12, successor: 101 },
    "A copy is within 0.12 Active in its place then m101",
  ],
  "newer-version": ["admitted", { cover }, `The tie with m${cover.other}`],
  "sparse-spec": ["admitted", { cover, represented: 0.07 }, "speak for only 7% of its rows"],
  "better-in-trial": [
    "admitted",
    { cover, score: 1.234, rival: { learnware: 101, score: 2.5 } },
    "1.234 m101 2.5",
  ],
  "no-better-than-constant": ["held", { score: 9, constant: 8, copyOf: 101 }, "A constant answer 8 m101 9"],
  disagrees: ["held", { neighbours: [{ learnware: 101, gap: 7, constantGap: 3 }] }, "m101 7 3"],
  outperformed: [
    "retired",
    { trials: 6, accounts: 3, replacements },
    "m101 m102 Trials expect 12% less error m103 m104 Its loss there is 0.25",
  ],
  override: [
    "retired",
    {
      action: "withdraw",
      account: "a",
      note: "Stale.",
      replacements: [...replacements, { task: 105, by: null, loss: null, scoreRatio: null }],
    },
    "Why m105 Uncovered",
  ],
  "spec-distance": [
    "rejected",
    { nearest: { learnware: 101, squaredDistance: 0.00005 }, limit: 0.0001 },
    "Squared distance 0.00005",
  ],
  unfiltered: ["admitted", {}, "Filtering was off"],
  invalid: ["failed", { message: "It is no model." }, "The space is unchanged"],
  erased: ["admitted", {}, "Only the outcome is left"],
};

/** The server looks up only these names. */
const namer = (ids) => (id) => (expect(ids).toContain(id), `m${id}`);

const KINDS = decisionSchema.shape.reason.options.map(({ shape }) => shape.kind.value);

test.each(KINDS)("the explanation of %s shows its figures, with names that the server supplies", (kind) => {
  const [outcome, fields, expected] = CASES[kind];
  const base = kind === "uncovered" ? admission : rejection;
  const decision = decisionSchema.parse({ ...base, outcome, reason: { ...fields, kind } });
  const html = renderToStaticMarkup(
    createElement(Explanation, { decision, nameOf: namer(allIds(decision)) }),
  );
  const text = html
    .replace(/<strong[^>]*>(m\d+)<\/strong>/g, "$1")
    .replace(/<[^>]+>/g, " ")
    .replace(/\s+/g, " ")
    .replaceAll("&#x27;", "'");
  expect(text).toContain(sentence(decision, namer(mainIds(decision))));
  expect(text).toContain(expected);
  expect(html).not.toMatch(/NaN|undefined|Infinity/);
});
