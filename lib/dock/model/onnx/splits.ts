import { doubleBelow, float32AtMost, float32Below } from "../boundary";
import type { ForestBuilder } from "../forest-builder";
import type { Link } from "../link";

export interface EnsembleInput {
  width: number;
  float32: boolean;
}

/** The modes and transforms that the forest form has, in the order of their numbers in TreeEnsemble. */
export const COMPARISONS = ["BRANCH_LEQ", "BRANCH_LT", "BRANCH_GTE", "BRANCH_GT"];
const [LEQ, LT, GTE] = COMPARISONS.keys();
export const TRANSFORMS = ["NONE", "SOFTMAX", "LOGISTIC"];
export const LINKS: readonly (Link | undefined)[] = ["identity", "softmax", "logistic"];

type Split = (
  mode: number,
  input: number,
  value: number,
  missingTrue: boolean,
  yes: number,
  no: number,
) => void;

/** Adds a split with one of ONNX's four order comparisons. */
export function splitter(builder: ForestBuilder, { float32 }: EnsembleInput): Split {
  return (mode, input, value, missingTrue, yes, no) => {
    const strict = mode === LT || mode === GTE;
    const bound = float32
      ? (strict ? float32Below : float32AtMost)(value)
      : strict
        ? doubleBelow(value)
        : value;
    if (mode === LEQ || mode === LT) builder.split(builder.feature(input), bound, missingTrue, yes, no);
    else builder.split(builder.feature(input), bound, !missingTrue, no, yes);
  };
}
