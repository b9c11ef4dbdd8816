import type { Portrait } from "../../dock/match/portrait";
import { rankByColumns } from "../../dock/match/rank";
import type { Sketch } from "../../dock/match/sketch";
import type { Feature } from "./feature-space";

/** Counts over every user and every space. */
export interface Tally {
  shared: number;
  matched: number;
  confident: number;
  wrong: number;
  wrongAndConfident: number;
  /** Tables, and those of them for which some space was said to fit. */
  tables: number;
  fitted: number;
}

/** A user's columns are in a random order already. */
export const withOpaqueNames = (sketch: Sketch): Sketch => ({
  ...sketch,
  columns: sketch.columns.map((_, at) => `c${at + 1}`),
});

export function tallyMatches(
  users: readonly { sketch: Sketch; features: readonly Pick<Feature, "source">[] }[],
  stalls: readonly { portrait: Portrait; features: readonly Pick<Feature, "source">[] }[],
): Tally {
  const tally = {
    shared: 0,
    matched: 0,
    confident: 0,
    wrong: 0,
    wrongAndConfident: 0,
    tables: users.length,
    fitted: 0,
  };
  for (const { sketch, features } of users) {
    const proposals = rankByColumns(
      sketch,
      stalls.map(({ portrait }) => portrait),
    );
    tally.fitted += Number(proposals[0].fits);
    for (const { space, suggestions } of proposals) {
      stalls
        .find(({ portrait }) => portrait.name === space)!
        .features.forEach(({ source }, column) => {
          tally.shared += Number(source !== null && features.some((own) => own.source === source));
          const suggestion = suggestions[column];
          if (!suggestion) return;
          const right =
            source !== null && features[sketch.columns.indexOf(suggestion.link.from)].source === source;
          const confident = suggestion.confidence === "confident";
          tally[right ? "matched" : "wrong"]++;
          tally.confident += Number(confident);
          tally.wrongAndConfident += Number(confident && !right);
        });
    }
  }
  return tally;
}
