import type { Forest } from "../forest";
import { ForestBuilder } from "../forest-builder";
import { checkScoreCount } from "../limits";
import type { ModelContents } from "../model";
import { damaged, otherJob, parseOrRefuse } from "../refusals";
import { readInputs } from "./inputs";
import { readObjective } from "./objective";
import { xgboostSchema } from "./schema";
import { treeForest } from "./trees";

/** Reads a decoded JSON or UBJSON file. */
export function readXgboost(file: unknown): ModelContents {
  const { learner } = parseOrRefuse(xgboostSchema, file);
  const { gradient_booster: booster, learner_model_param: parameters, attributes } = learner;
  const { link, classifies, margin } = readObjective(learner);
  if (parameters.num_target > 1)
    throw otherJob("multi-target", `this one has ${parameters.num_target} outputs`);
  const scores = checkScoreCount(Math.max(1, parameters.num_class));
  if (scores > 1 !== (link === "softmax")) throw damaged("its classes do not match its objective");
  const inputs = readInputs(learner);

  const margins = parameters.base_score.map((score) => margin(Math.fround(score)));
  // The linear booster adds the first entry to every class.
  const shared = margins.length === 1 || booster.name === "gblinear";
  const base = shared ? new Array<number>(scores).fill(margins[0]) : margins;
  if (base.length !== scores) throw damaged("its starting scores do not match its classes");
  // As the scikit-learn wrapper does, leave out the rounds that early stopping ran past the best one.
  const rounds = attributes.best_iteration === undefined ? undefined : attributes.best_iteration + 1;
  const forest =
    booster.name === "gblinear"
      ? linearForest(booster.model.weights, inputs.length, base)
      : treeForest(booster.model, inputs.length, base, rounds);
  return {
    format: "xgboost",
    inputs,
    classCount: classifies ? Math.max(2, scores) : null,
    classes: null,
    body: { kind: "forest", forest, link },
  };
}

/** One linear leaf for each class. The weights run input by input, classes adjacent, with the biases last. */
function linearForest(weights: ArrayLike<number>, inputs: number, base: number[]): Forest {
  const scores = base.length;
  if (weights.length !== (inputs + 1) * scores) throw damaged("its weights do not match its inputs");
  const builder = new ForestBuilder({ inputs, scores, nodes: scores });
  const features = Array.from({ length: inputs }, (_, input) => builder.feature(input, "missing-is-zero"));
  for (let score = 0; score < scores; score++) {
    const constant = weights[inputs * scores + score];
    const terms = {
      constant,
      features,
      weights: features.map((_, input) => weights[input * scores + score]),
    };
    builder.addTree(score, 1, () => builder.leaf(constant, terms));
  }
  return builder.build(base);
}
