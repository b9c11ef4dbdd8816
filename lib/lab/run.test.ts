import { range } from "d3-array";
import { expect, test } from "vitest";
import { takeRows } from "../dock/table/rows";
import { Experiment } from "./experiments/experiment";
import { plansFor } from "./experiments/plan";
import { labOptionsSchema } from "./options";
import { LabRun } from "./run";
import { drift } from "./scenarios/drift";
import { mixedScales } from "./scenarios/mixed-scales";

test("an upload or a user with too few rows for a spec is counted, and the run goes on", async () => {
  const corpus = mixedScales(0);
  const { parts, manifest } = corpus;
  manifest.uploads[1].parts = [manifest.partCount];
  parts.train.push(takeRows(parts.train[0], range(12)));
  parts.test[3] = takeRows(parts.test[3], range(12));
  const run = new LabRun(corpus, labOptionsSchema.parse({ uploads: 4, policy: "none" }));
  await run.stream();
  expect(await run.result()).toMatchObject({
    uploads: 4,
    kept: 3,
    tooSmall: 2,
    recommendedLoss: expect.toSatisfy(Number.isFinite),
  });
  const [plan] = plansFor("similar-spec", { similar: 0 }, "regression");
  const { checkpoints } = await new Experiment("small", corpus, { uploads: 4, seed: 0 }).run(
    "similar-spec",
    plan,
  );
  expect(checkpoints.at(-1)).toMatchObject({ uploads: 4, kept: 3 });
});

// Another store's model has five or more times the least loss in both.
test.each([
  ["stores that drift", drift, 1],
  ["stores of mixed scales", mixedScales, 4],
])(
  "among %s, no user gets another store's model",
  async (_, scenario, seed) => {
    const run = new LabRun(scenario(seed), labOptionsSchema.parse({ seed }));
    await run.stream();
    expect((await run.result()).worstUserRatio).toBeLessThan(1.7);
  },
  120_000,
);
