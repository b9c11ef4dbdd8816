import { range } from "d3-array";
import { expect, test } from "vitest";
import { takeRows } from "../dock/table/rows";
import { Experiment } from "./experiments/experiment";
import { plansFor } from "./experiments/plan";
import { labOptionsSchema } from "./options";
import { LabRun } from "./run";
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
  const { checkpoints } = await new Experiment("small", corpus, { uploads: 4, seed: 0 }).run("similar-spec", plan);
  expect(checkpoints.at(-1)).toMatchObject({ uploads: 4, kept: 3 });
});
