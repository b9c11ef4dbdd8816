import { pairs } from "d3-array";
import { checkInputCount } from "../limits";
import { realNames, type ModelInput } from "../model";
import { damaged, unsupported } from "../refusals";
import type { Learner, XgboostCategories } from "./schema";

export function readInputs(learner: Learner): ModelInput[] {
  const { feature_names: names, feature_types: types, gradient_booster: booster } = learner;
  const count = checkInputCount(learner.learner_model_param.num_feature);
  if (names.length > 0 && names.length !== count) throw damaged("its names do not match its inputs");
  // A pandas frame without names has the columns 0, 1, 2...
  const named = realNames(names, "f") && realNames(names, "");
  const lists = booster.name === "gbtree" && "cats" in booster.model ? booster.model.cats?.enc : undefined;
  return Array.from({ length: count }, (_, at) => ({
    name: named?.[at] || null,
    type: types[at] === "c" ? "category" : "number",
    categories: lists?.[at]?.values.length ? categoryNames(lists[at]) : null,
    range: null,
  }));
}

function categoryNames({ offsets, values }: XgboostCategories): string[] {
  if (!offsets) return Array.from(values, String);
  const bytes = new Uint8Array(values);
  const decoder = new TextDecoder("utf-8", { fatal: true });
  return pairs(Array.from(offsets), (start, end) => {
    if (!(start >= 0 && start <= end && end <= bytes.length)) throw damaged("its category names overlap");
    try {
      return decoder.decode(bytes.subarray(start, end));
    } catch {
      throw unsupported(
        "this file's category names, which XGBoost cut in mid-letter",
        "Train it with XGBoost 3.4 or later.",
      );
    }
  });
}
