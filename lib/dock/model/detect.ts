import { Refusal } from "../refusal";
import { binaryFormat, pickled } from "./export-help";
import { unsupported } from "./refusals";

export type FileKind = "lightgbm" | "ubjson" | "json" | "onnx" | "zip";

/* eslint-disable no-control-regex -- these are file signatures */
const KINDS: [RegExp, FileKind][] = [
  [/^(?:\xef\xbb\xbf)?\s*tree\s/, "lightgbm"],
  [/^\{[LlIiU]/, "ubjson"],
  [/^(?:\xef\xbb\xbf)?\s*\{/, "json"],
  [/^PK\x03\x04/, "zip"],
  // The first field of a ModelProto is its small version number.
  [/^\x08[\x01-\x3f]/, "onnx"],
];

const OTHERS: [RegExp, () => Refusal][] = [
  [/^$/, () => new Refusal("The model file is empty.")],
  [
    /^(?:\x80[\x02-\x05]|c(?:copy_reg|sklearn|xgboost|lightgbm|catboost)[\w.]*\n)/,
    () => pickled("a Python pickle or joblib file"),
  ],
  [
    /^(?:\x78[\x01\x5e\x9c\xda]|\x1f\x8b|BZh|\xfd7zXZ|\x5d\x00\x00|\x04\x22\x4d\x18|ZF0x)/,
    () =>
      pickled("a compressed file, as joblib writes its pickles (if it holds anything else, unpack it first)"),
  ],
  [
    /^(?:binf|CONFIG-offset)|(?:reg|binary|multi|count|rank):[a-z]+.*(?:gbtree|gblinear|dart)/s,
    () => binaryFormat("XGBoost", "XGBoost's old binary format"),
  ],
  [/^CBM1/, () => binaryFormat("CatBoost", "CatBoost's binary format")],
  [/^booster\[0\]|^\s*\[\s*\{\s*"nodeid"/, () => dumped("XGBoost")],
  [/^\x89HDF/, () => unsupported("Keras or HDF5 files", "Export the model to ONNX.")],
  [/<PMML/, () => unsupported("PMML files", "Export the model to ONNX.")],
  [
    /^version https:\/\/git-lfs/,
    () => new Refusal('This is a Git LFS pointer, not the model. Run "git lfs pull".'),
  ],
];
/* eslint-enable no-control-regex */

/** Tells a model file by its first bytes, and refuses any other file by name where it can. */
export function detectKind(bytes: Uint8Array): FileKind {
  const start = String.fromCharCode(...bytes.subarray(0, 512));
  const known = KINDS.find(([signature]) => signature.test(start));
  if (known) return known[1];
  throw OTHERS.find(([signature]) => signature.test(start))?.[1]() ?? notAModel();
}

export function dumped(library: string): Refusal {
  return unsupported(`the output of ${library}'s dump_model, which is for reading by eye`, "Use save_model.");
}

export function notAModel(): Refusal {
  return new Refusal(
    "This is not a model file that the dock reads. It takes LightGBM text, XGBoost JSON or UBJSON, " +
      "CatBoost JSON, ONNX, and a zipped MLflow folder that holds one of them.",
  );
}
