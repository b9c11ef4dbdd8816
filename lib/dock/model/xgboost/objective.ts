import { quoted } from "../../table/names";
import type { Link } from "../link";
import { otherJob, unsupported } from "../refusals";
import type { Learner } from "./schema";

export interface Objective {
  link: Link;
  classifies: boolean;
  /** From `base_score`, which is in the output's units, to a raw score. */
  margin: (baseScore: number) => number;
}

const same = (value: number): number => value;
const logit = (probability: number): number => Math.log(probability / (1 - probability));

const PLAIN: Objective = { link: "identity", classifies: false, margin: same };
const LOG: Objective = { link: "exp", classifies: false, margin: Math.log };
const SOFTMAX: Objective = { link: "softmax", classifies: true, margin: same };

const OBJECTIVES = new Map<string, Objective>([
  ["reg:squarederror", PLAIN],
  ["reg:linear", PLAIN],
  ["reg:squaredlogerror", PLAIN],
  ["reg:pseudohubererror", PLAIN],
  ["reg:absoluteerror", PLAIN],
  ["reg:quantileerror", PLAIN],
  ["reg:expectileerror", PLAIN],
  ["count:poisson", LOG],
  ["reg:gamma", LOG],
  ["reg:tweedie", LOG],
  ["reg:logistic", { link: "logistic", classifies: false, margin: logit }],
  ["binary:logistic", { link: "logistic", classifies: true, margin: logit }],
  ["binary:logitraw", { link: "logistic", classifies: true, margin: same }],
  ["binary:hinge", { link: "step", classifies: true, margin: same }],
  ["multi:softprob", SOFTMAX],
  ["multi:softmax", SOFTMAX],
]);

export function readObjective({ objective: { name }, attributes }: Learner): Objective {
  if (name.startsWith("rank:")) throw otherJob("ranking", `XGBoost's ${quoted(name)}`);
  if (name.startsWith("survival:")) throw otherJob("survival", `XGBoost's ${quoted(name)}`);
  const objective = OBJECTIVES.get(name);
  if (!objective) throw unsupported(`the XGBoost objective ${quoted(name)}`);
  // The scikit-learn wrapper records whether a logistic output was meant as a class or as a share.
  const wrapper = /"_estimator_type": "(\w+)"/.exec(attributes.scikit_learn ?? "")?.[1];
  return wrapper && objective.margin === logit
    ? { ...objective, classifies: wrapper === "classifier" }
    : objective;
}
