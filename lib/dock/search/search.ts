import { z } from "zod";
import type { Space } from "../space/space";
import type { Spec } from "../spec/spec";

export const searchMethodSchema = z.enum(["rkme-task"]);
export type SearchMethod = z.infer<typeof searchMethodSchema>;

export interface Match {
  learnware: number;
  /** Between its spec and the user's. */
  distance: number;
}

export interface SearchResult {
  method: SearchMethod;
  /** Best first. */
  matches: Match[];
}

/** Ranks a space's active learnwares for a spec that has the space's columns. Runs no model. */
export function search(
  space: Space,
  spec: Spec,
  { method = "rkme-task", limit = 10 }: { method?: SearchMethod; limit?: number } = {},
): SearchResult {
  const { footing } = space;
  const nearest =
    footing?.tree.nearest(footing.geometry.rulerFrom(spec), limit, (task) => space.active.has(task)) ?? [];
  return { method, matches: nearest.map(({ task, distance }) => ({ learnware: task, distance })) };
}
