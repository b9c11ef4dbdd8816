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

/** The learnwares that a decision is about: its own, and those that it was compared with or retired. */
export function learnwaresIn(decision: Decision): number[] {
  const { learnware, retired, reason } = decision;
  const nearest = reason.kind === "spec-distance" && reason.nearest ? [reason.nearest.learnware] : [];
  return [learnware, ...retired, ...nearest, ...comparisons(decision).map(({ other }) => other)];
}

/** The tasks that its explanation shows. */
export function tasksIn(decision: Decision): number[] {
  const compared = comparisons(decision).flatMap(({ tasks, handlesTasks, agrees }) =>
    [...tasks, handlesTasks.worst, agrees.worst].flatMap((entry) => entry?.task ?? []),
  );
  return decision.reason.kind === "uncovered" ? [...compared, ...decision.reason.onlyTasks] : compared;
}
