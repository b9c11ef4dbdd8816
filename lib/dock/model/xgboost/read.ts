import type { Forest } from "../forest";
import { ForestBuilder } from "../forest-builder";
import { checkScoreCount } from "../limits";
import type { ModelContents } from "../model";
import { damaged, otherJob, parseOrRefuse, unsupported } from "../refusals";
import { readInputs } from "./inputs";
import { readObjective } from "./objective";
import { versionSchema, xgboostSchema } from "./schema";
import { treeForest } from "./trees";

/** Reads a decoded JSON or UBJSON file. */
export function readXgboost(file: unknown): ModelContents {
  const [major, minor] = parseOrRefuse(versionSchema, file).version;
  const isBefore = (release: [number, number]): boolean => (major - release[0] || minor - release[1]) < 0;
  if (isBefore([1, 6]))
    throw unsupported(
      `files from XGBoost ${major}.${minor}`,
      "Load it in a later version and save it again.",
    );
  const { learner } = parseOrRefuse(xgboostSchema, file);
  const { gradient_booster: booster, learner_model_param: parameters, attributes } = learner;
  const { link, classifies, margin } = readObjective(learner);
  if (parameters.num_target > 1)
    throw otherJob("multi-target", `this one has ${parameters.num_target} outputs`);
  const scores = checkScoreCount(Math.max(1, parameters.num_class));
  if (scores > 1 !== (link === "softmax")) throw damaged("its classes do not match its objective");
  const inputs = readInputs(learner, isBefore([3, 3]));
  // Only XGBoost 1 records this, and applies it outside the trees.
  const marker = /"missing": (-?\d[\d.e+-]{0,30})/.exec(attributes.scikit_learn ?? "")?.[1];
  if (marker)
    throw unsupported(`XGBoost models that take ${marker} for a missing value`, "Train with NaN instead.");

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
