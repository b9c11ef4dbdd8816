import { expect, test } from "vitest";
import { randomStream, TestDock } from "../../test/support/streams";
import { groupTasks } from "./task-groups";

test("the tasks that an explanation lists under each set are as many as its decision counted", async () => {
  const { decisions } = await new TestDock({ policy: "coverage", threshold: 0.4 }).run(randomStream(3, 60));
  expect(new Set(decisions.map(({ outcome }) => outcome))).toEqual(
    new Set(["admitted", "rejected", "retired"]),
  );
  for (const decision of decisions) {
    for (const comparison of decision.reason.misses ?? [decision.reason.cover]) {
      const { ownOnly, shared, otherOnly } = groupTasks(decision, comparison);
      expect({
        own: ownOnly.length + shared.length,
        other: otherOnly.length + shared.length,
        shared: shared.length,
      }).toEqual(comparison.counts);
    }
  }
});
