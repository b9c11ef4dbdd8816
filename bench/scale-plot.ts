// Plots cost against size from folders that bench/scale.ts kept: npx tsx bench/scale-plot.ts LABEL=FOLDER... > FILE.svg
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { max } from "d3-array";
import { scaleLinear } from "d3-scale";
import type { Cost } from "./clocks";

interface Stage {
  uploads: number;
  decision: { p95: Cost };
  searchDuring: { p95: Cost };
  peakMegabytes: number;
}

const PANELS: Record<string, (stage: Stage) => number> = {
  "Upload to decision, p95 (ms)": ({ decision }) => decision.p95.ms,
  "Search in an admission, p95 (ms)": ({ searchDuring }) => searchDuring.p95.ms,
  "Peak memory (MB)": ({ peakMegabytes }) => peakMegabytes,
};
const COLOURS = ["#2563eb", "#c2410c", "#15803d", "#7e22ce"];
const [WIDTH, HEIGHT, LEFT] = [340, 260, 50];

const series = process.argv.slice(2).map((given, at) => {
  const [label, folder] = given.split("=");
  const lines = readFileSync(join(folder, "costs.jsonl"), "utf8").trim().split("\n");
  const stages: Stage[] = lines.map((line) => JSON.parse(line)).filter(({ uploads }) => uploads);
  return { label, stages, colour: COLOURS[at % COLOURS.length] };
});
const all = series.flatMap(({ stages }) => stages);

const panels = Object.entries(PANELS).flatMap(([title, valueOf], at) => {
  const x = scaleLinear([0, max(all, ({ uploads }) => uploads)!], [LEFT, WIDTH - 25]);
  const y = scaleLinear([0, max(all, valueOf)!], [HEIGHT - 65, 35]).nice(4);
  const place = (stage: Stage): string => `${x(stage.uploads).toFixed(1)},${y(valueOf(stage)).toFixed(1)}`;
  const level = (tick: number): string =>
    `<path d="M${LEFT} ${y(tick)}H${WIDTH - 25}" stroke="#ddd"/><text x="44" y="${y(tick) + 4}" text-anchor="end">${tick}</text>`;
  return [
    `<g transform="translate(${at * WIDTH})"><text x="${LEFT}" y="20" font-weight="bold">${title}</text>`,
    ...y.ticks(4).map(level),
    ...x
      .ticks(4)
      .map((tick) => `<text x="${x(tick)}" y="${HEIGHT - 48}" text-anchor="middle">${tick}</text>`),
    `<text x="${WIDTH / 2}" y="${HEIGHT - 32}" text-anchor="middle">uploads</text>`,
    ...series.map(
      ({ stages, colour }) =>
        `<polyline points="${stages.map(place).join(" ")}" fill="none" stroke="${colour}" stroke-width="2"/>`,
    ),
    "</g>",
  ];
});
const legend = series.map(
  ({ label, colour }, at) =>
    `<text x="${LEFT + 200 * at}" y="${HEIGHT - 8}" fill="${colour}">— ${label}</text>`,
);
const size = `viewBox="0 0 ${Object.keys(PANELS).length * WIDTH} ${HEIGHT}"`;
console.log(`<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="12">`);
console.log(['<rect width="100%" height="100%" fill="#fff"/>', ...panels, ...legend, "</svg>"].join("\n"));
