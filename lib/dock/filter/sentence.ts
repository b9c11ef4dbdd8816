import type { LossName } from "../space/settings";
import type { Comparison, Decision, OverrideAction, Reason } from "./decision";
import { counted, formatAgainst, formatCount, formatLoss, listed } from "./wording";

/** Gives a learnware's name as people know it, such as "beijing-north v3". */
export type NameOf = (learnware: number) => string;

const OPENINGS: Record<Decision["outcome"], string> = {
  admitted: "Added",
  rejected: "Not added",
  retired: "Retired",
  held: "Held for an admin",
  failed: "Failed",
  pinned: "Pinned",
  unpinned: "Unpinned",
  erased: "Erased",
};

/** How two models' outputs differ by `amount`, under each loss. */
const DIFFERENCES: Record<LossName, (amount: string) => string> = {
  rmse: (amount) => `their predictions differ by ${amount}`,
  "relative-rmse": (amount) => `their predictions differ by ${amount} of their spread`,
  "error-rate": (amount) => `they choose different classes for ${amount} of points`,
  probability: (amount) => `their probabilities differ by ${amount}`,
};

const SAME = "their predictions are the same";

/** Names that a sentence gives before it only counts them. */
const MAX_NAMES = 3;

const OVERRIDES: Record<OverrideAction, string> = {
  admit: "an admin put in",
  retire: "an admin took out",
  pin: "no automatic decision will retire",
  unpin: "automatic decisions apply again to",
  withdraw: "its owner withdrew",
  erase: "its owner erased",
};

const named = (ids: number[], noun: string, nameOf: NameOf): string =>
  ids.length > MAX_NAMES ? counted(ids.length, noun) : listed(ids.map((id) => nameOf(id)));

function difference({ rules }: Decision, value: number, bound: string): string {
  if (value === 0) return SAME;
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
    case "near-copy": {
      const original = nameOf(reason.original.other);
      const { loss } = decision.rules!;
      const { value } = reason.original.agrees.worst!;
      const gap = value === 0 ? SAME : DIFFERENCES[loss](`at most ${formatLoss(value, loss)}`);
      const successor =
        reason.successor === reason.original.other
          ? ""
          : `, and ${nameOf(reason.successor)} has taken that model's place`;
      return `${own} is all but a copy of ${original}: ${gap}${successor}`;
    }
    case "better-in-trial":
      return `${nameOf(reason.cover.other)} covers ${own}, but on held-out rows ${own} had an error of ${formatLoss(reason.score)} against ${formatLoss(reason.rival.score)} for ${nameOf(reason.rival.learnware)}, so it is on probation until others have tried it`;
    case "newer-version":
      return `${own} ties with ${nameOf(reason.cover.other)}, and the newer version wins a tie`;
    case "sparse-spec":
      return `${nameOf(reason.cover.other)} seems to cover ${own}, but its spec represents only ${Math.round(100 * reason.represented)}% of its rows, so only trials can tell`;
    case "no-better-than-constant": {
      const tried =
        reason.copyOf === undefined
          ? `on its own held-out rows ${own}`
          : `${own} is all but a copy of ${nameOf(reason.copyOf)}, which on its held-out rows`;
      return `${tried} had an error of ${formatLoss(reason.score)}, no better than a constant answer's ${formatLoss(reason.constant)}`;
    }
    case "disagrees": {
      const probation =
        decision.outcome === "admitted" ? ", so it is on probation until others have tried it" : "";
      return `on its own data ${own} disagrees with every model that knows such data, even the closest, ${nameOf(reason.neighbours[0].learnware)}${probation}`;
    }
    case "outperformed": {
      const heirs = [...new Set(reason.replacements.map(({ by }) => by!))];
      return `after ${counted(reason.trials, "trial")} by ${counted(reason.accounts, "account")}, ${own} is near the top on no task, and its work goes to ${named(heirs, "other model", nameOf)}`;
    }
    case "override": {
      const lost = reason.replacements.filter(({ by }) => by === null).length;
      return `${OVERRIDES[reason.action]} ${own}${lost > 0 ? `, which leaves ${counted(lost, "task")} without a model` : ""}`;
    }
    case "erased":
      return "its owner has erased this upload, and the figures with it";
    case "invalid":
      return `${own} could not be run. ${reason.message.replace(/\.$/, "")}`;
  }
}

/** A decision in plain words: its outcome, its cause, and what it retired. */
export function sentence(decision: Decision, nameOf: NameOf): string {
  const { outcome, retired } = decision;
  const lead = `${OPENINGS[outcome]}: ${cause(decision, nameOf)}.`;
  return retired.length === 0 ? lead : `${lead} It replaces ${named(retired, "older model", nameOf)}.`;
}
