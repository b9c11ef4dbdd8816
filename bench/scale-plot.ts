import { max } from "d3-array";
import { scaleLinear } from "d3-scale";

const PANELS = {
  decisionP95Ms: "Upload to decision, p95 (ms)",
  busySearchP95Ms: "Search during admissions, p95 (ms)",
  megabytes: "Memory (MB)",
};
const [WIDTH, HEIGHT] = [320, 240];

/** Cost against the number of uploads, as an SVG file. */
export function plotCosts(stages: Record<string, number>[]): string {
  const top = (key: string): number => max(stages, (stage) => stage[key])!;
  const panels = Object.entries(PANELS).map(([key, title], at) => {
    const x = scaleLinear([0, top("uploads")], [50, WIDTH - 25]);
    const y = scaleLinear([0, top(key)], [HEIGHT - 45, 35]).nice(4);
    const points = stages.map((stage) => `${x(stage.uploads).toFixed(1)},${y(stage[key]).toFixed(1)}`);
    return [
      `<g transform="translate(${at * WIDTH})"><text x="50" y="20" font-weight="bold">${title}</text>`,
      ...y
        .ticks(4)
        .map(
          (tick) =>
            `<path d="M50 ${y(tick)}H${WIDTH - 25}" stroke="#ddd"/><text x="44" y="${y(tick) + 4}" text-anchor="end">${tick}</text>`,
        ),
      ...x
        .ticks(4)
        .map((tick) => `<text x="${x(tick)}" y="${HEIGHT - 28}" text-anchor="middle">${tick}</text>`),
      `<text x="${WIDTH / 2}" y="${HEIGHT - 10}" text-anchor="middle">uploads</text>`,
      `<polyline points="${points.join(" ")}" fill="none" stroke="#2563eb" stroke-width="2"/></g>`,
    ].join("\n");
  });
  const size = `viewBox="0 0 ${panels.length * WIDTH} ${HEIGHT}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="12"><rect width="100%" height="100%" fill="#fff"/>\n${panels.join("\n")}\n</svg>\n`;
}
