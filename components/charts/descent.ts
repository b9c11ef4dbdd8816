import { group } from "d3-array";
import type { Life } from "@/lib/server/spaces/get-lineage";

/**
 * Each model followed by those that it replaced. Restorations can make a ring of replacements, and a
 * replacer may be on another page or in another line, so every model that is left starts a branch too.
 */
export function inDescent(lives: Life[]): Life[] {
  const replaced = group(
    lives.toSorted((a, b) => a.to - b.to),
    ({ replacedBy }) => replacedBy,
  );
  const ids = new Set(lives.map(({ id }) => id));
  const placed = new Set<Life>();
  function place(life: Life): void {
    if (placed.has(life)) return;
    placed.add(life);
    replaced.get(life.id)?.forEach(place);
  }
  lives.filter(({ replacedBy }) => !ids.has(replacedBy!)).forEach(place);
  lives.forEach(place);
  return [...placed];
}

/** A model, its replacer, that one's replacer, and so on. */
export function chainFrom(first: Life | undefined, lives: Life[]): Set<Life> {
  const chain = new Set(first && [first]);
  for (const { replacedBy } of chain) {
    const next = lives.find(({ id }) => id === replacedBy);
    if (next) chain.add(next);
  }
  return chain;
}
