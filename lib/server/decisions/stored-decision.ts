import { type Comparison, type Decision, decisionSchema } from "../../dock/filter/decision";
import type { Decision as DecisionRow } from "../generated/client";

export interface StoredDecision extends Decision {
  id: number;
  createdAt: Date;
}

export function parseDecision({ id, createdAt, record }: DecisionRow): StoredDecision {
  return { ...decisionSchema.parse(JSON.parse(record)), id, createdAt };
}

function comparisons({ reason }: Decision): Comparison[] {
  if ("cover" in reason) return [reason.cover];
  if (reason.kind === "near-copy") return [reason.original];
  return reason.kind === "uncovered" ? reason.misses : [];
}

/** The models that a reason names outside its comparisons. */
function others({ reason }: Decision): number[] {
  if ("replacements" in reason) return reason.replacements.flatMap(({ by }) => by ?? []);
  if (reason.kind === "spec-distance") return reason.nearest ? [reason.nearest.learnware] : [];
  if (reason.kind === "near-copy") return [reason.successor];
  if (reason.kind === "no-better-than-constant") return reason.copyOf === undefined ? [] : [reason.copyOf];
  if (reason.kind === "better-in-trial") return [reason.rival.learnware];
  return reason.kind === "disagrees" ? reason.neighbours.map(({ learnware }) => learnware) : [];
}

/** The ids that a sentence about a decision may name: the learnwares in it, and its worst tasks. */
export function mainIds(decision: Decision): number[] {
  const { learnware, retired, afterWithdrawalOf = learnware } = decision;
  const compared = comparisons(decision).flatMap(({ other, handlesTasks, agrees }) => [
    other,
    ...[handlesTasks, agrees].flatMap(({ worst }) => worst?.task ?? []),
  ]);
  return [learnware, ...retired, afterWithdrawalOf, ...others(decision), ...compared];
}

/** The ids of every learnware and task that its explanation shows. */
export function allIds(decision: Decision): number[] {
  const { reason } = decision;
  const tasks = comparisons(decision).flatMap(({ tasks }) => tasks.map(({ task }) => task));
  const replaced = "replacements" in reason ? reason.replacements.map(({ task }) => task) : [];
  return [
    ...mainIds(decision),
    ...tasks,
    ...replaced,
    ...(reason.kind === "uncovered" ? reason.onlyTasks : []),
  ];
}
