import { sum } from "d3-array";
import { remembered } from "../../lib/dock/remembered";
import { type Cost, costAt, costOf, type CpuClock } from "../clocks";

export const MOST_RUNS = 15;
/** Of CPU: for three runs, and for more than three. */
const [LONG_MS, ENOUGH_MS] = [3000, 500];

export interface Timing {
  /** This process's, unless given. */
  cpuMs?: CpuClock;
  /** For work that changes what a second run would find. */
  once?: boolean;
}

/** `prepare` gives the work, and runs untimed, only if the feature is wanted. */
export type Time = (feature: string, prepare: () => Work | Promise<Work>, timing?: Timing) => Promise<void>;

/** A text that it gives is shown beside its time. */
type Work = (run: number) => unknown;

/** One interface's table, with a row for each feature and a column for each size. */
export class Timer {
  private readonly rows = new Map<string, string[]>();

  constructor(private readonly only: RegExp) {}

  column(title: string): Time {
    return async (feature, prepare, { cpuMs, once } = {}) => {
      if (!this.only.test(feature)) return;
      const work = await prepare();
      const costs: Cost[] = [];
      let note: unknown;
      const wantsMore = (): boolean =>
        costs.length < MOST_RUNS &&
        sum(costs, (cost) => cost.cpuMs) < (costs.length < 3 ? LONG_MS : ENOUGH_MS);
      do costs.push(await costOf(async () => (note = await work(costs.length)), cpuMs));
      while (!once && wantsMore());
      // The first run also loads and compiles, so it counts only when it is the only one.
      const median = costAt(costs.slice(Number(costs.length > 1)), 0.5);
      const cell = `${median.ms} (${median.cpuMs})${typeof note === "string" ? ` ${note}` : ""}`;
      console.error(`${title}, ${feature}: ${cell}`);
      remembered(this.rows, feature, () => []).push(cell);
    };
  }

  table(header: string[]): string {
    const rows = [...this.rows].map(([feature, cells]) => [feature, ...cells]);
    return [header, header.map((_, at) => (at ? "--:" : "---")), ...rows]
      .map((cells) => `| ${cells.join(" | ")} |`)
      .join("\n");
  }
}
