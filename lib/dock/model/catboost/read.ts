import { quoted } from "../../table/names";
import { checkScoreCount } from "../limits";
import type { Link } from "../link";
import { numberInput, realNames, type ClassLabel, type ModelContents } from "../model";
import { damaged, otherJob, parseOrRefuse, unsupported } from "../refusals";
import { headerSchema, type CatboostHeader } from "./schema";
import { catboostForest } from "./trees";

const PLAIN = ["RMSE", "MAE", "MAPE", "Quantile", "Expectile", "Huber", "Lq", "LogCosh"];
const REGRESSIONS = new Map<string, Link>([
  ...PLAIN.map((loss) => [loss, "identity"] as const),
  ["Poisson", "exp"],
  ["Tweedie", "exp"],
]);
const CLASSIFICATIONS = new Map<string, Link>([
  ["Logloss", "logistic"],
  ["CrossEntropy", "logistic"],
  ["Focal", "logistic"],
  ["MultiClass", "softmax"],
  ["MultiClassOneVsAll", "logistic"],
]);

export function readCatboost(file: unknown): ModelContents {
  const header = parseOrRefuse(headerSchema, file);
  const { float_features: floats, ...others } = header.features_info;
  const [other] = Object.entries(others).find(([, features]) => features.length > 0) ?? [];
  if (other) {
    const advice =
      "The file keeps only hashes of their values. Encode those columns as numbers and train again.";
    throw unsupported(`CatBoost models with ${other.replace("_", " ")}`, advice);
  }
  const loss = header.model_info.params?.loss_function.type ?? "none";
  const link = REGRESSIONS.get(loss) ?? CLASSIFICATIONS.get(loss) ?? refuseLoss(loss);
  const classes = CLASSIFICATIONS.has(loss) ? classesOf(header) : null;
  const isMulticlass = loss.startsWith("MultiClass");
  const scores = isMulticlass ? checkScoreCount(classes?.length ?? 0) : 1;
  if (classes && (isMulticlass ? scores < 2 : classes.length !== 2))
    throw damaged("its classes do not match its loss");
  const names = realNames(
    floats.map((feature) => feature.feature_id ?? ""),
    "",
  );
  return {
    format: "catboost",
    inputs: floats.map((_, at) => numberInput(names?.[at] ?? null)),
    classCount: CLASSIFICATIONS.has(loss) ? Math.max(2, scores) : null,
    classes,
    body: { kind: "forest", forest: catboostForest(file, header, scores), link },
  };
}

function classesOf({ model_info: { class_params: classes } }: CatboostHeader): ClassLabel[] | null {
  if (!classes?.class_to_label.length) return null;
  // A class that was declared but never seen has no score.
  return classes.class_to_label.map((position) => classes.class_names[position] ?? position);
}

function refuseLoss(loss: string): never {
  const detail = `CatBoost's ${quoted(loss)}`;
  if (/Rank|Query|Pair|LambdaMart|Stochastic|Group/.test(loss)) throw otherJob("ranking", detail);
  if (/Cox|Survival/.test(loss)) throw otherJob("survival", detail);
  if (/Multi|Uncertainty/.test(loss)) throw otherJob("multi-target", detail);
  throw unsupported(`the CatBoost loss ${quoted(loss)}`);
}
