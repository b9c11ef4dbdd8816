import { z } from "zod";
import { checkInputCount } from "../limits";
import { realNames, type ModelInput } from "../model";
import { damaged, parseOrRefuse, truncated } from "../refusals";
import type { LightGbmText } from "./text";

const listsSchema = z
  .array(z.array(z.union([z.string(), z.number(), z.boolean()]).transform(String)))
  .nullable();

export function readInputs({ header, pandasCategories }: LightGbmText): ModelInput[] {
  const count = checkInputCount(header.number("max_feature_idx") + 1);
  const [names, infos] = [header.words("feature_names"), header.words("feature_infos")];
  if (names.length !== count || infos.length !== count) throw damaged("its names do not match its inputs");
  let lists: string[][];
  try {
    lists = parseOrRefuse(listsSchema, JSON.parse(pandasCategories ?? "null")) ?? [];
  } catch {
    throw truncated("LightGBM");
  }
  const named = realNames(names, "Column_");
  return infos.map((info, at) => {
    const range = /^\[(.+):(.+)\]$/.exec(info);
    const isCategory = !range && info !== "none";
    return {
      name: named?.[at] ?? null,
      type: isCategory ? "category" : "number",
      categories: (isCategory && lists.shift()) || null,
      range: range && [Number(range[1]), Number(range[2])],
    };
  });
}
