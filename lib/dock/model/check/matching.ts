import { range } from "d3-array";

/** Gives each of `count` things its own one of `choices` (at least as many), the best-scoring pairs first. */
export function matchGreedily(
  count: number,
  choices: number,
  score: (thing: number, choice: number) => number,
): number[] {
  const scores = Float64Array.from({ length: count * choices }, (_, at) =>
    score(Math.floor(at / choices), at % choices),
  );
  const matches = new Array<number>(count).fill(-1);
  const taken = new Set<number>();
  for (const at of range(scores.length).sort((a, b) => scores[b] - scores[a])) {
    const [thing, choice] = [Math.floor(at / choices), at % choices];
    if (matches[thing] >= 0 || taken.has(choice)) continue;
    matches[thing] = choice;
    taken.add(choice);
  }
  return matches;
}
