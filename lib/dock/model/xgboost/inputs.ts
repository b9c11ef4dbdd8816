import { pairs, sum } from "d3-array";
import { checkInputCount, checkPieces, MAX_PARTS } from "../limits";
import { realNames, type ModelInput } from "../model";
import { damaged, unsupported } from "../refusals";
import type { Learner, XgboostCategories } from "./schema";

/** `asciiOnly` is for the versions that measure a category name in letters, but cut it in bytes. */
export function readInputs(learner: Learner, asciiOnly: boolean): ModelInput[] {
  const { feature_names: names, feature_types: types, gradient_booster: booster } = learner;
  const count = checkInputCount(learner.learner_model_param.num_feature);
  if (names.length > 0 && names.length !== count) throw damaged("its names do not match its inputs");
  // A pandas frame without names has the columns 0, 1, 2...
  const named = realNames(names, "f") && realNames(names, "");
  const lists = booster.name === "gbtree" && "cats" in booster.model ? booster.model.cats?.enc : undefined;
  checkPieces(
    sum(lists ?? [], ({ offsets, values }) => (offsets ?? values).length),
    MAX_PARTS,
  );
  return Array.from({ length: count }, (_, at) => ({
    name: named?.[at] || null,
    type: types[at] === "c" ? "category" : "number",
    categories: lists?.[at]?.values.length ? categoryNames(lists[at], asciiOnly) : null,
    range: null,
  }));
}

function categoryNames({ offsets, values }: XgboostCategories, asciiOnly: boolean): string[] {
  if (!offsets) return Array.from(values, String);
  const bytes = new Uint8Array(values);
  if (asciiOnly && bytes.some((byte) => byte > 127)) {
    throw unsupported(
      "category names with letters beyond ASCII from this version of XGBoost, which saves them damaged",
      "Train with XGBoost 3.4 or later.",
    );
  }
  const decoder = new TextDecoder();
  return pairs(Array.from(offsets), (start, end) => {
    if (!(start >= 0 && start <= end && end <= bytes.length)) throw damaged("its category names overlap");
    return decoder.decode(bytes.subarray(start, end));
  });
}
