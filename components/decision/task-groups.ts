import type { Comparison, Decision } from "@/lib/dock/filter/decision";

export type TaskRow = Comparison["tasks"][number];

export interface TaskGroups {
  ownOnly: TaskRow[];
  shared: TaskRow[];
  otherOnly: TaskRow[];
}

/** Sorts a comparison's tasks by which of the two models handles them. */
export function groupTasks({ rules }: Decision, { tasks }: Comparison): TaskGroups {
  const within = (loss: number | null): boolean => loss !== null && loss <= rules!.threshold;
  const groups: TaskGroups = { ownOnly: [], shared: [], otherOnly: [] };
  for (const row of tasks) {
    if (!within(row.loss)) groups.otherOnly.push(row);
    else (within(row.otherLoss) ? groups.shared : groups.ownOnly).push(row);
  }
  groups.ownOnly.sort((a, b) => a.loss! - b.loss!);
  groups.shared.sort((a, b) => a.loss! - b.loss!);
  groups.otherOnly.sort((a, b) => (a.otherLoss ?? 0) - (b.otherLoss ?? 0));
  return groups;
}
