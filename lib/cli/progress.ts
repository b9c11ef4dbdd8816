import { SingleBar } from "cli-progress";

const STEPS = 1000;

/** Shows a share from 0 to 1 on standard error, when that is a terminal. */
export function progressBar(label: string): { show(share: number): void; stop(): void } {
  const bar = new SingleBar({
    format: `${label} {bar} {percentage}%, {eta_formatted} left`,
    clearOnComplete: true,
  });
  bar.start(STEPS, 0);
  return { show: (share) => bar.update(Math.round(share * STEPS)), stop: () => bar.stop() };
}
