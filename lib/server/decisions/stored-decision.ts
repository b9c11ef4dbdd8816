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
  if (reason.kind === "covered") return [reason.cover];
  return reason.kind === "uncovered" ? reason.misses : [];
}

/** The ids that a sentence about a decision may name: the learnwares in it, and its worst tasks. */
export function mainIds(decision: Decision): number[] {
  const { learnware, retired, reason } = decision;
  const nearest = reason.kind === "spec-distance" && reason.nearest ? [reason.nearest.learnware] : [];
  const compared = comparisons(decision).flatMap(({ other, handlesTasks, agrees }) => [
    other,
    ...[handlesTasks, agrees].flatMap(({ worst }) => worst?.task ?? []),
  ]);
  return [learnware, ...retired, ...nearest, ...compared];
}

/** The ids of every learnware and task that its explanation shows. */
export function allIds(decision: Decision): number[] {
  const { reason } = decision;
  const tasks = comparisons(decision).flatMap(({ tasks }) => tasks.map(({ task }) => task));
  return [...mainIds(decision), ...tasks, ...(reason.kind === "uncovered" ? reason.onlyTasks : [])];
}
