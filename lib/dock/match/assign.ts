import { max } from "d3-array";
import { seededRandom } from "../random";
import type { Edge } from "./correlations";

const CHAINS = 6;
/** Each chain cools for the first half of its sweeps, and is counted in the second. */
const SWEEPS = 60;
const HOTTEST = 4;

/** One of the user's columns that a space's column may be, with the log odds for it against none. */
export interface Option {
  own: number;
  evidence: number;
}

export interface Assignment {
  /** For each of the space's columns, the chance of each of its options. */
  chances: number[][];
  /** The log odds of the best assignment found, against matching nothing. */
  evidence: number;
}

/**
 * Weighs the ways of giving each column at most one of its options, with no option given twice, by
 * Metropolis sampling. Where two ways are about as good, the chances say so.
 */
export function assign(options: readonly Option[][], edges: readonly Edge[]): Assignment {
  const neighbours = options.map((): { other: number; table: number[][] }[] => []);
  for (const { a, b, evidence } of edges) {
    const table = options[a].map(({ own }) =>
      options[b].map((other) => (own === other.own ? 0 : evidence(own, other.own))),
    );
    neighbours[a].push({ other: b, table });
    neighbours[b].push({ other: a, table: options[b].map((_, at) => table.map((row) => row[at])) });
  }
  const random = seededRandom(0);
  const chances = options.map((own) => own.map(() => 0));
  const best: number[] = [];

  for (let chain = 0; chain < CHAINS; chain++) {
    /** Each column's option, or -1; and the column that holds each of the user's. */
    const chosen = options.map(() => -1);
    const holders = new Map<number, number>();
    let total = 0;
    const worth = (column: number): number => {
      const at = chosen[column];
      if (at < 0) return 0;
      let sum = options[column][at].evidence;
      for (const { other, table } of neighbours[column])
        if (chosen[other] >= 0) sum += table[at][chosen[other]];
      return sum;
    };
    const put = (column: number, at: number): number => {
      const before = worth(column);
      chosen[column] = at;
      return worth(column) - before;
    };
    const ownOf = (column: number): number => options[column][chosen[column]]?.own ?? -1;

    /** Proposes an option. A column that holds it gets this one's in exchange, so that the move can be undone. */
    const step = (column: number, heat: number): void => {
      const [was, old] = [chosen[column], ownOf(column)];
      const at = Math.floor(random() * (options[column].length + 1)) - 1;
      if (at === was) return;
      const rival = at < 0 ? undefined : holders.get(options[column][at].own);
      const rivalWas = rival === undefined ? -1 : chosen[rival];
      const exchange = rival === undefined ? -1 : options[rival].findIndex(({ own }) => own === old);
      const gain = (rival === undefined ? 0 : put(rival, exchange)) + put(column, at);
      if (Math.log(random()) * heat < gain) {
        total += gain;
        holders.delete(old);
        for (const moved of [column, rival ?? column])
          if (chosen[moved] >= 0) holders.set(ownOf(moved), moved);
      } else {
        chosen[column] = was;
        if (rival !== undefined) chosen[rival] = rivalWas;
      }
    };

    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      const heat = HOTTEST ** Math.max(0, 1 - (2.4 * sweep) / SWEEPS);
      options.forEach((own, column) => own.forEach(() => step(column, heat)));
      if (2 * sweep < SWEEPS) continue;
      best.push(total);
      chosen.forEach((at, column) => at >= 0 && (chances[column][at] += 2 / (SWEEPS * CHAINS)));
    }
  }
  return { chances, evidence: max(best)! };
}
