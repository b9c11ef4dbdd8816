import { mean } from "d3-array";

/** CPU time, which a busy machine disturbs less than it does the clock. */
export class Stopwatch {
  /** In milliseconds. */
  readonly laps: number[] = [];

  async time<T>(work: () => T | Promise<T>): Promise<T> {
    const start = process.cpuUsage();
    const result = await work();
    const { user, system } = process.cpuUsage(start);
    this.laps.push((user + system) / 1000);
    return result;
  }

  /** Of the last `count` laps, or of all. */
  mean(count = Infinity): number {
    return mean(this.laps.slice(-count)) ?? 0;
  }
}
