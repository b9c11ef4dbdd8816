import { seededRandom } from "../random";

const CHAINS = 6;
/** Each chain cools for the first half of its sweeps, and is counted in the second. */
const SWEEPS = 60;
const HOTTEST = 4;

/** One of the user's columns that a space's column may be, with the log odds for it against none. */
export interface Option {
  own: number;
  evidence: number;
}

/** Two of a space's columns. */
export interface Edge {
  a: number;
  b: number;
  /** The log odds that the way they go together lends to their being these two of the user's. */
  evidence(ownA: number, ownB: number): number;
}

export interface Assignment {
  /** For each of the space's columns, the chance of each of its options. */
  chances: number[][];
  /** The best assignment found: each column's option or -1, and its log odds against matching nothing. */
  best: { chosen: number[]; evidence: number };
}

/** For each column and each of its neighbours, the evidence of every pair of their options, row by row. */
type Tables = Map<number, Float64Array>[];

function tablesOf(options: readonly Option[][], edges: readonly Edge[]): Tables {
  const tables: Tables = options.map(() => new Map());
  for (const { a, b, evidence } of edges) {
    const [first, second] = [options[a], options[b]];
    if (!tables[a].has(b)) {
      tables[a].set(b, new Float64Array(first.length * second.length));
      tables[b].set(a, new Float64Array(first.length * second.length));
    }
    const [there, back] = [tables[a].get(b)!, tables[b].get(a)!];
    for (let i = 0; i < first.length; i++)
      for (let j = 0; j < second.length; j++)
        if (first[i].own !== second[j].own)
          back[j * first.length + i] = there[i * second.length + j] += evidence(first[i].own, second[j].own);
  }
  return tables;
}

/** One assignment, which keeps each option's worth up to date so that most moves are turned down at no cost. */
class Chain {
  total = 0;
  /** Each column's option, or -1. */
  readonly chosen: Int32Array;
  /** The column that holds each of the user's. */
  private readonly holders = new Map<number, number>();
  private readonly worths: Float64Array[];

  constructor(
    private readonly options: readonly Option[][],
    private readonly tables: Tables,
    private readonly bonus: (matched: number) => number,
  ) {
    this.chosen = new Int32Array(options.length).fill(-1);
    this.worths = options.map((own) => Float64Array.from(own, ({ evidence }) => evidence));
  }

  /** Takes an option if that gains more than `least`. A column that holds it gets this one's in exchange, so that the move can be undone. */
  offer(column: number, at: number, least: number): void {
    const { options, chosen } = this;
    const was = chosen[column];
    if (at === was) return;
    const rival = at < 0 ? -1 : (this.holders.get(options[column][at].own) ?? -1);
    let gain = this.worth(column, at) - this.worth(column, was);
    let exchange = -1;
    if (rival >= 0) {
      const [theirs, held] = [options[rival], chosen[rival]];
      if (was >= 0) exchange = theirs.findIndex(({ own }) => own === options[column][was].own);
      gain += this.worth(rival, exchange) - this.worth(rival, held);
      // Both worths counted the edge between the two as it was.
      const table = this.tables[column].get(rival);
      if (table && was >= 0) gain += table[was * theirs.length + held];
      if (table && exchange >= 0) gain += table[at * theirs.length + exchange];
    }
    const matched = this.holders.size;
    const more = Number(at >= 0) - Number(was >= 0) - Number(rival >= 0 && exchange < 0);
    if (more !== 0) gain += more > 0 ? this.bonus(matched) : -this.bonus(matched - 1);
    if (gain <= least) return;
    this.total += gain;
    if (was >= 0) this.holders.delete(options[column][was].own);
    if (rival >= 0) this.put(rival, exchange);
    this.put(column, at);
  }

  private worth(column: number, at: number): number {
    return at < 0 ? 0 : this.worths[column][at];
  }

  private put(column: number, at: number): void {
    const was = this.chosen[column];
    this.chosen[column] = at;
    if (at >= 0) this.holders.set(this.options[column][at].own, column);
    this.tables[column].forEach((table, other) => {
      const worths = this.worths[other];
      const { length } = worths;
      for (let j = 0; j < length; j++)
        worths[j] += (at < 0 ? 0 : table[at * length + j]) - (was < 0 ? 0 : table[was * length + j]);
    });
  }
}

/**
 * Weighs the ways of giving each column at most one of its options, with no option given twice, by
 * Metropolis sampling. Where two ways are about as good, the chances say so. `bonus` gives the log odds
 * that are added for one more match, by the number there are already.
 */
export function assign(
  options: readonly Option[][],
  edges: readonly Edge[],
  bonus: (matched: number) => number,
): Assignment {
  const tables = tablesOf(options, edges);
  const random = seededRandom(0);
  const chances = options.map((own) => own.map(() => 0));
  let best = { chosen: options.map(() => -1), evidence: 0 };
  for (let turn = 0; turn < CHAINS; turn++) {
    const chain = new Chain(options, tables, bonus);
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      const heat = HOTTEST ** Math.max(0, 1 - (2.4 * sweep) / SWEEPS);
      for (let column = 0; column < options.length; column++) {
        const { length } = options[column];
        for (let step = 0; step < length; step++)
          chain.offer(column, Math.floor(random() * (length + 1)) - 1, Math.log(random()) * heat);
      }
      if (2 * sweep < SWEEPS) continue;
      if (chain.total > best.evidence) best = { chosen: [...chain.chosen], evidence: chain.total };
      chain.chosen.forEach((at, column) => at >= 0 && (chances[column][at] += 2 / (SWEEPS * CHAINS)));
    }
  }
  return { chances, best };
}
