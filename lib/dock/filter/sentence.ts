import type { LossName } from "../space/settings";
import type { Comparison, Decision, Reason } from "./decision";
import { counted, formatAgainst, formatCount, listed } from "./wording";

/** Gives a learnware's name as people know it, such as "beijing-north v3". */
export type NameOf = (learnware: number) => string;

const OPENINGS: Record<Decision["outcome"], string> = {
  admitted: "Added",
  rejected: "Not added",
  retired: "Retired",
  failed: "Failed",
};

/** How two models' outputs differ by `amount`, under each loss. */
const DIFFERENCES: Record<LossName, (amount: string) => string> = {
  rmse: (amount) => `their predictions differ by ${amount}`,
  "relative-rmse": (amount) => `their predictions differ by ${amount} of their spread`,
  "error-rate": (amount) => `they choose different classes for ${amount} of points`,
  probability: (amount) => `their probabilities differ by ${amount}`,
};

/** Names that a sentence gives before it only counts them. */
const MAX_NAMES = 3;

function difference({ rules }: Decision, value: number, bound: string): string {
  const [amount, limit] = formatAgainst(value, rules!.threshold, rules!.loss);
  return `${DIFFERENCES[rules!.loss](`${bound} ${amount}`)} (the limit is ${limit})`;
}

function covered(decision: Decision, { other, counts, agrees }: Comparison, nameOf: NameOf): string {
  const own = nameOf(decision.learnware);
  const tasks = counts.own === 2 ? "both tasks" : `all ${formatCount(counts.own)} tasks`;
  // A task set always holds the model's own task.
  const where = counts.own === 1 ? `the data of ${own}` : `${tasks} that ${own} handles`;
  const gap = agrees.worst ? `, and ${difference(decision, agrees.worst.value, "at most")}` : "";
  return `${nameOf(other)} does as well on ${where}${gap}`;
}

function missed(decision: Decision, { other, handlesTasks, agrees }: Comparison, nameOf: NameOf): string {
  if (!agrees.passed && agrees.worst) {
    return `${nameOf(other)} comes nearest, but ${difference(decision, agrees.worst.value, "up to")}`;
  }
  const worst = handlesTasks.passed ? null : handlesTasks.worst;
  const task = worst ? `the task of ${nameOf(worst.task)}` : "all of its tasks";
  return `${nameOf(other)} comes nearest, but does not handle ${task}`;
}

function specDistance(
  decision: Decision,
  { nearest, limit }: Extract<Reason, { kind: "spec-distance" }>,
  nameOf: NameOf,
): string {
  const own = nameOf(decision.learnware);
  if (!nearest) return `${own} is the first model in its space`;
  const [amount, most] = formatAgainst(nearest.squaredDistance, limit);
  const likeness = decision.outcome === "admitted" ? "unlike even the nearest," : "almost the same as";
  return `the data of ${own} are ${likeness} those of ${nameOf(nearest.learnware)} (a squared distance of ${amount}; the limit is ${most})`;
}

function cause(decision: Decision, nameOf: NameOf): string {
  const { reason } = decision;
  const own = nameOf(decision.learnware);
  switch (reason.kind) {
    case "unfiltered":
      return `this space keeps every model that runs, so ${own} was compared with none`;
    case "uncovered":
      return reason.misses.length === 0
        ? `there is no other model to compare ${own} with`
        : `no model stands in for ${own}; ${missed(decision, reason.misses[0], nameOf)}`;
    case "covered":
      return covered(decision, reason.cover, nameOf);
    case "spec-distance":
      return specDistance(decision, reason, nameOf);
    case "invalid":
      return `${own} could not be run. ${reason.message.replace(/\.$/, "")}`;
  }
}

/** A decision in plain words: its outcome, its cause, and what it retired. */
export function sentence(decision: Decision, nameOf: NameOf): string {
  const { outcome, retired } = decision;
  const lead = `${OPENINGS[outcome]}: ${cause(decision, nameOf)}.`;
  if (retired.length === 0) return lead;
  const names =
    retired.length > MAX_NAMES
      ? counted(retired.length, "older model")
      : listed(retired.map((id) => nameOf(id)));
  return `${lead} It replaces ${names}.`;
}
