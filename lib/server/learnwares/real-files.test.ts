import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { newSpace, startDock, upload } from "../../../test/support/server";
import { fixturePath } from "../../../test/support/shared";
import { buildSpec } from "../../dock/spec/build";
import { readTable } from "../../dock/table/read";
import { listLearnwares } from "./list-learnwares";

const inputs = ["temperature", "humidity", "wind"];
const columns = inputs.map((name) => ({ name, type: "number", role: "feature" }));
const read = (name) => readFileSync(fixturePath("journeys", name));

async function saved(model, table) {
  const spec = buildSpec(await readTable(new Blob([read(table)])), { columns });
  return { bytes: read(model), signature: { inputs, classes: null }, spec };
}

test("files from LightGBM, XGBoost and scikit-learn are judged against each other", async () => {
  const { admin, folder, stop } = await startDock();
  const space = newSpace({ threshold: 6 }, { columns, target: "rentals", task: "regression" });
  await upload(admin, space, await saved("winter.txt", "winter.csv"), "winter");
  await upload(admin, space.name, await saved("winter-again.ubj", "winter-again.csv"), "again");
  await upload(admin, space.name, await saved("summer.onnx", "summer.csv"), "summer");
  const pickled = await upload(admin, space.name, await saved("pickled.pkl", "winter.csv"), "pickled");
  // Not a forest: it runs in the ONNX runtime, on a thread of the worker's own.
  await upload(admin, space.name, await saved("all-year.onnx", "all-year.csv"), "all-year");
  await stop();
  const { admin: restarted } = await startDock(folder);
  await upload(restarted, space.name, await saved("winter.txt", "winter.csv"), "winter");

  expect(pickled.decisions[0].reason.message).toMatch(/pickle/i);
  const { items } = await listLearnwares(restarted, {});
  expect(items.reverse().map(({ name, format, state }) => [name, format, state])).toEqual([
    ["winter", "lightgbm", "retired"],
    ["again", "xgboost", "rejected"],
    ["summer", "onnx", "retired"],
    ["pickled", null, "failed"],
    ["all-year", "onnx", "active"],
    ["winter", "lightgbm", "rejected"],
  ]);
});
