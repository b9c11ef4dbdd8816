import { strToU8 } from "fflate";
import { describe, expect, test } from "vitest";
import { loadModel, modelBytes, modelCases, predictCase, worstError } from "../../../test/support/models";
import { labelOf } from "../table/label";
import { NeedsExport } from "./export-help";
import { MAX_MODEL_BYTES } from "./limits";
import { readModel } from "./read";

const LIGHTGBM = "lightgbm-4.7.0-l2-plain-ordered-all.txt";
const XGBOOST = "xgboost-3.4.2-reg_logistic-plain-names-all.json";
const textOf = (file) => new TextDecoder().decode(modelBytes(file));
const edited = (file, from, to) => readModel(strToU8(textOf(file).replace(from, to)));

describe("a file written by a real library", () => {
  test.each(modelCases().filter(({ outputs }) => outputs))(
    "$file predicts as its library does",
    async (modelCase) => {
      const { signature, outputs } = await predictCase(modelCase);
      expect(worstError(outputs, modelCase.outputs)).toBeLessThan(1e-5);
      expect(signature.classes).toEqual(modelCase.classes?.map(labelOf) ?? null);
    },
  );

  test.each(modelCases().filter(({ refusal }) => refusal))(
    "$file is refused: $refusal",
    async ({ file, refusal }) => {
      await expect(loadModel(file)).rejects.toThrow(refusal);
    },
  );

  test.each(["onnx-forest-churn-bare.onnx", "onnx-boosting-tier-bare.onnx", "onnx-ensemble-orders.onnx"])(
    "%s becomes a forest, and needs no runner",
    async (file) => expect((await readModel(modelBytes(file))).body.kind).toBe("forest"),
  );

  test("a byte-order mark and Windows line ends change nothing", async () => {
    for (const file of [LIGHTGBM, "catboost-1.2.10-Poisson-max-names.json"]) {
      const saved = strToU8(`\ufeff${textOf(file).replaceAll("\n", "\r\n")}`);
      expect(await readModel(saved)).toEqual(await loadModel(file));
    }
  });

  test("its size in memory grows with its trees", async () => {
    const [small, large] = await Promise.all(
      ["4.7.0-multiclass-stump-matrix", "3.3.5-ova-dart-categories"].map((name) =>
        loadModel(`lightgbm-${name}-all.txt`),
      ),
    );
    expect(large.memoryBytes - small.memoryBytes).toBeGreaterThan(28 * large.body.forest.tests.length);
  });
});

describe("bad input", () => {
  test.each([
    ["", "empty"],
    ["a,b\n1,2\n", "not a model file"],
    ['{"name": "settings"}', "not a model file"],
    ["binf\0\0\0?", "old binary format"],
    ["version https://git-lfs.github.com/spec/v1\n", "git lfs pull"],
  ])("%j is refused: %s", (text, cause) => expect(readModel(strToU8(text))).rejects.toThrow(cause));

  test.each([
    LIGHTGBM,
    XGBOOST,
    "xgboost-3.4.2-reg_gamma-dart-categories-all.ubj",
    "onnx-forest-tier-bare.onnx",
  ])("%s cut short is called truncated", async (file) => {
    const bytes = modelBytes(file);
    for (const share of [0.1, 0.5, 0.7, 0.9, 0.995]) {
      await expect(readModel(bytes.subarray(0, share * bytes.length))).rejects.toThrow("truncated");
    }
  });

  test.each([
    [XGBOOST, /"left_children":\[1,3/, '"left_children":[1,0', "cycle"],
    [XGBOOST, /"split_indices":\[\d+/, '"split_indices":[99', "input 99"],
    [XGBOOST, "reg:logistic", "reg:novel", '"reg:novel"'],
    [XGBOOST, '"version":[3,4', '"version":[1,4', "XGBoost 1.4"],
    [XGBOOST, '"attributes":{', '"attributes":{"scikit_learn":"{\\"missing\\": -999}"},"was":{', "-999"],
    [
      "xgboost-3.4.2-multi_softprob-plain-categories-stopped.json",
      '"version":[3,4',
      '"version":[3,2',
      "beyond ASCII",
    ],
    [LIGHTGBM, /left_child=\S+/, "left_child=0", "cycle"],
    [LIGHTGBM, /leaf_value=\S+/, "leaf_value=nan", "not finite"],
    [LIGHTGBM, "max_feature_idx=9", "max_feature_idx=5000", "from 1 to 1000"],
  ])("%s with %s changed to %s is refused", (file, from, to, cause) =>
    expect(edited(file, from, to)).rejects.toThrow(cause),
  );

  test.each([
    ["onnx-ensemble-softmax.onnx", "nodes_splits"],
    ["onnx-ensemble-softmax.onnx", "nodes_trueleafs"],
    ["onnx-forest-amount-bare.onnx", "nodes_modes"],
    ["onnx-forest-amount-bare.onnx", "target_weights"],
    [XGBOOST, 'default_left":[0,'],
  ])("%s that has lost %s is refused", async (file, list) => {
    const text = Buffer.from(modelBytes(file)).toString("latin1");
    const lost = file === XGBOOST ? 'default_left":[' : list.toUpperCase();
    await expect(readModel(Buffer.from(text.replace(list, lost), "latin1"))).rejects.toThrow(
      "differ in length",
    );
  });

  test("a pickle's refusal carries the lines that export it", async () => {
    const refusal = await loadModel("refused-pickle.pkl").catch((error) => error);
    expect(refusal).toBeInstanceOf(NeedsExport);
    expect(refusal.message).toContain("to_onnx(model");
  });

  test("a file past the size limit is refused", async () => {
    await expect(readModel(new Uint8Array(MAX_MODEL_BYTES + 1))).rejects.toThrow("the limit is 256 MB");
  });

  test.each([
    ["tree\n", "\n"],
    ['{"learner":[', "{},"],
    ["{i\x01a[", "ZZ"],
  ])("a file that starts %j and repeats %j does not exhaust memory", async (start, piece) => {
    await expect(readModel(strToU8(start + piece.repeat(4_300_000)))).rejects.toThrow("more pieces");
  });
});
