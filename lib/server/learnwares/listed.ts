import type { Prisma } from "../generated/client";
import { type LearnwareSummary, summarySelect, toSummary } from "./summary";

/** A learnware with all that qualifies its state. */
export interface ListedLearnware extends LearnwareSummary {
  /** What took its place, which may have a successor of its own by now. */
  successor: number | null;
  probation: boolean;
  pinned: boolean;
  /** A person took it out. */
  removed: boolean;
  /** When its file was purged or erased. */
  purgedAt: Date | null;
  erased: boolean;
  aliases: string[];
}

export const listedSelect = {
  ...summarySelect,
  successor: true,
  probation: true,
  pinned: true,
  removed: true,
  purgedAt: true,
  erasedEvent: true,
  aliases: { select: { alias: true }, orderBy: { alias: "asc" } },
} as const;

export function toListed(row: Prisma.LearnwareGetPayload<{ select: typeof listedSelect }>): ListedLearnware {
  const { successor, probation, pinned, removed, purgedAt, erasedEvent, aliases, ...summary } = row;
  return {
    ...toSummary(summary),
    successor,
    probation,
    pinned,
    removed,
    purgedAt,
    erased: erasedEvent !== null,
    aliases: aliases.map(({ alias }) => alias),
  };
}
