import { ForestBuilder } from "../forest-builder";
import type { ModelContents } from "../model";
import { damaged } from "../refusals";
import { readInputs } from "./inputs";
import { readObjective } from "./objective";
import { parseLightGbmText } from "./text";
import { addLightGbmTree } from "./tree";

export function readLightGbm(text: string): ModelContents {
  const file = parseLightGbmText(text);
  const { header, trees } = file;
  const { link, classifies, scale } = readObjective(header);
  const inputs = readInputs(file);
  const scores = header.number("num_tree_per_iteration");
  if (scores > 1 ? !classifies : link === "softmax") throw damaged("its classes do not match its objective");
  const due = header.has("tree_sizes") ? header.words("tree_sizes").length : trees.length;
  if (due !== trees.length || trees.length % scores !== 0) throw damaged("some of its trees are missing");

  const nodes = trees.reduce((sum, tree) => sum + 2 * tree.words("leaf_value").length, 0);
  const builder = new ForestBuilder({ inputs: inputs.length, scores, nodes });
  const rounds = header.has("average_output") ? trees.length / scores : 1;
  trees.forEach((tree, at) => addLightGbmTree(builder, tree, at % scores, scale / rounds));
  return {
    format: "lightgbm",
    inputs,
    classCount: classifies ? Math.max(2, scores) : null,
    classes: null,
    body: { kind: "forest", forest: builder.build(), link },
  };
}
