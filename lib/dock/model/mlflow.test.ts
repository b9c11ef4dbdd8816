import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { loadModel, modelBytes } from "../../../test/support/models";
import { discloses } from "./disclosure";
import { readModel } from "./read";

const FILE = "xgboost-2.1.4-binary_hinge-pruned-matrix-all.ubj";
const manifest = (data, more = "") => strToU8(`flavors:\n  xgboost:\n    data: ${data}\n${more}`);
const folder = (data, model = modelBytes(FILE)) => zipSync({ MLmodel: manifest(data), "model.xgb": model });

/** Changes the unpacked size that the zip states for its last file. */
function stating(zip, size) {
  const bytes = Buffer.from(zip);
  bytes.writeUInt32LE(size, bytes.lastIndexOf("PK\x01\x02") + 24);
  bytes.writeUInt32LE(size, bytes.lastIndexOf("PK\x03\x04") + 22);
  return bytes;
}

test("a folder gives its model, with the names in its signature", async () => {
  const inputs = JSON.stringify([..."abcd"].map((name) => ({ name, type: "double" })));
  const files = {
    MLmodel: manifest("model.xgb", `signature:\n  inputs: '${inputs}'`),
    "model.xgb": modelBytes(FILE),
  };
  const model = await readModel(zipSync({ run: { model: files } }));
  expect(model.body).toEqual((await loadModel(FILE)).body);
  expect(model.inputs.map(({ name }) => name)).toEqual([..."abcd"]);
});

test("an input example, or any other file that may hold rows, needs confirmation", async () => {
  const files = {
    MLmodel: manifest("model.xgb"),
    "model.xgb": modelBytes(FILE),
    "conda.yaml": strToU8("name: env"),
  };
  const disclosure = async (more) =>
    discloses(
      await readModel(zipSync({ run: { ...files, ...more } })),
      { inputs: [..."abcd"] },
      { rows: 0, columns: [] },
    );
  expect(await disclosure({})).toMatchObject({ otherFiles: [], needsConfirmation: false });
  expect(await disclosure({ "input_example.json": strToU8("[[1, 2, 3, 4]]") })).toMatchObject({
    otherFiles: ["run/input_example.json"],
    needsConfirmation: true,
  });
});

test.each([
  ["a path outside the zip", () => folder("../model.xgb"), "has no file"],
  ["a pickle", () => folder("model.xgb", modelBytes("refused-pickle.pkl")), "pickle"],
  ["scikit-learn's flavor", () => zipSync({ MLmodel: strToU8("flavors:\n  sklearn: {}") }), "pickle"],
  ["a zip in the zip", () => folder("model.xgb", folder("model.xgb")), "another zip"],
  ["no manifest", () => zipSync({ "model.xgb": modelBytes(FILE) }), "no MLmodel"],
  ["a file past the limit", () => stating(folder("model.xgb"), 2 ** 30), "the limit is 256 MB"],
  [
    "a file larger than it says",
    () => stating(folder("model.xgb", new Uint8Array(2 ** 24)), 100),
    "malformed",
  ],
])("a zip with %s is refused", (_, zip, cause) => expect(readModel(zip())).rejects.toThrow(cause));
