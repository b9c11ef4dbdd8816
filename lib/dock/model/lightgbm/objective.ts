import { quoted } from "../../table/names";
import type { Link } from "../link";
import { damaged, otherJob, unsupported } from "../refusals";
import type { Section } from "./text";

export interface Objective {
  link: Link;
  classifies: boolean;
  /** Multiplies the raw score before the link. */
  scale: number;
}

const REGRESSIONS = new Map<string, Link>([
  ["regression", "identity"],
  ["regression_l1", "identity"],
  ["huber", "identity"],
  ["fair", "identity"],
  ["quantile", "identity"],
  ["mape", "identity"],
  ["poisson", "exp"],
  ["gamma", "exp"],
  ["tweedie", "exp"],
  ["cross_entropy", "logistic"],
  ["cross_entropy_lambda", "softplus"],
]);

export function readObjective(header: Section): Objective {
  const [name = "custom", ...options] = header.has("objective") ? header.words("objective") : [];
  const link = REGRESSIONS.get(name);
  if (link) {
    const squares = link === "identity" && options.includes("sqrt");
    return { link: squares ? "signed-square" : link, classifies: false, scale: 1 };
  }
  if (name === "multiclass") return { link: "softmax", classifies: true, scale: 1 };
  if (name === "binary" || name === "multiclassova") {
    const scale = Number(options.find((option) => option.startsWith("sigmoid:"))?.slice("sigmoid:".length));
    if (!(scale > 0)) throw damaged("its objective has no sigmoid");
    return { link: "logistic", classifies: true, scale };
  }
  if (name === "lambdarank" || name === "rank_xendcg") throw otherJob("ranking", `LightGBM's ${name}`);
  if (name === "custom") {
    throw unsupported("models with a custom objective", "The file does not say what their scores mean.");
  }
  throw unsupported(`the LightGBM objective ${quoted(name)}`);
}
