import { openAsBlob, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { bindModel } from "../../lib/dock/model/bind";
import { readModel } from "../../lib/dock/model/read";
import { columnRequests, proposeClasses, proposeInputs } from "../../lib/dock/model/signature";
import { readTable } from "../../lib/dock/table/read";
import { graphRunner } from "../../lib/node/graph-runner";
import { fixturePath } from "./shared";

/** Set MODEL_CASES to a folder made by `make.py --wide` to try every combination of options. */
export const casesFolder = process.env.MODEL_CASES ?? fixturePath("models");

/** The model files with their own library's outputs, or the cause for which they must be refused. */
export function modelCases() {
  return readdirSync(casesFolder)
    .filter((name) => name.endsWith(".expected"))
    .map((name) => ({
      file: name.replace(/\.expected$/, ""),
      ...JSON.parse(readFileSync(join(casesFolder, name), "utf8")),
    }));
}

export const modelBytes = (file) => new Uint8Array(readFileSync(join(casesFolder, file)));
export const loadModel = (file) => readModel(modelBytes(file), { runner: graphRunner });

/** "complete.csv" and "gaps.csv" hold every input and target of the models. One of their sites is "NA". */
export const loadTable = async (file, options = {}) =>
  readTable(await openAsBlob(join(casesFolder, file)), { literal: ["NA"], ...options });

export async function predictCase({ file, table, inputs }) {
  const model = await loadModel(file);
  const header = readFileSync(join(casesFolder, table), "utf8").split("\n", 1)[0].split(",");
  const signature = { inputs: proposeInputs(model, inputs ?? header), classes: proposeClasses(model) };
  const rows = await loadTable(table, { literal: [], columns: columnRequests(model, signature), only: true });
  return { signature, outputs: await bindModel(model, signature).predict(rows) };
}

/** The largest gap, relative to 1 + |expected|. NaN if the lengths differ. */
export const worstError = (got, expected) =>
  got.length === expected.length
    ? expected.reduce(
        (worst, value, at) => Math.max(worst, Math.abs(got[at] - value) / (1 + Math.abs(value))),
        0,
      )
    : NaN;
