// Other processes are read from /proc, which needs Linux.
import { readdirSync, readFileSync } from "node:fs";
import { quantile, sum } from "d3-array";

export interface Cost {
  ms: number;
  cpuMs: number;
}

export type CpuClock = () => number | Promise<number>;

export function ownCpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** A process's id is also that of its main thread. */
export function threadCpuMs(pid: number, thread: number | string = pid): number {
  try {
    return parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, "utf8")) / 1e6;
  } catch {
    return 0; // It has just ended.
  }
}

/** Of the threads that are alive. */
export const processCpuMs = (pid: number): number =>
  sum(readdirSync(`/proc/${pid}/task`), (thread) => threadCpuMs(pid, thread));

export const peakMegabytes = (pid: number): number =>
  Math.round(Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))![1]) * 1024e-6);

export async function costOf(work: () => unknown, cpuMs: CpuClock = ownCpuMs): Promise<Cost> {
  const [cpuBefore, begun] = [await cpuMs(), performance.now()];
  await work();
  return { ms: performance.now() - begun, cpuMs: (await cpuMs()) - cpuBefore };
}

export const rounded = (value: number): number =>
  value < 100 ? Number(value.toPrecision(2)) : Math.round(value);

/** Each kind of time is ranked by itself. */
export const costAt = (costs: Cost[], share: number): Cost => ({
  ms: rounded(quantile(costs, share, ({ ms }) => ms)!),
  cpuMs: rounded(quantile(costs, share, ({ cpuMs }) => cpuMs)!),
});
