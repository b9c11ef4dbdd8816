// An analogue of the filtering paper's Table 3: users whose columns are no space's. docs/other-columns.md has the method.
// Usage: npm run bench:hetero -- [--scenarios FOLDER] [--python PYTHON] [--cache FOLDER] [--seed N] [--users N] [NAME...]
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { max, mean, median, min, range } from "d3-array";
import type { Score } from "../lib/dock/reuse/compare";
import { openStall, type OpenStall, stallsOf } from "../lib/lab/hetero/market";
import { tallyMatches, withOpaqueNames } from "../lib/lab/hetero/matching";
import {
  drawOutsider,
  listScenarios,
  openScenario,
  type Outsider,
  type Scenario,
} from "../lib/lab/hetero/scenario";
import { adapt, findFor, scoresFor, sketchFor } from "../lib/lab/hetero/serve";
import { Stopwatch } from "../lib/lab/stopwatch";
import { baselines, countsFor, LABELS } from "./hetero-baseline";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    scenarios: { type: "string", default: "../shared/scenarios" },
    python: { type: "string", default: process.env.PYTHON ?? "python3" },
    cache: { type: "string", default: join(tmpdir(), "learnware-dock-baselines") },
    seed: { type: "string", default: "0" },
    users: { type: "string", default: "30" },
  },
});
const seed = Number(options.seed);
const STRANGERS = 3;
const missed: string[] = [];
const goal = (met: boolean, sentence: string): unknown => met || missed.push(sentence);
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const usersOf = (scenario: Scenario, count: number): Outsider[] =>
  range(count).map((at) => drawOutsider(scenario, 1000 * seed + 100 + at));

const strangers = new Map<string, Outsider[]>();
for (const name of Object.keys(await listScenarios(options.scenarios)))
  strangers.set(name, usersOf(await openScenario(options.scenarios, name, seed), STRANGERS));

function checkMatching(name: string, users: Outsider[], stalls: OpenStall[]): void {
  const others = [...strangers].flatMap(([other, tables]) => (other === name ? [] : tables));
  for (const [group, related] of [
    [users, true],
    [others, false],
  ] as const) {
    const named = group.map((user) => ({ ...user, sketch: sketchFor(user) }));
    for (const opaque of [false, true]) {
      const tally = tallyMatches(
        opaque ? named.map((user) => ({ ...user, sketch: withOpaqueNames(user.sketch) })) : named,
        stalls,
      );
      const what = `${name}, ${related ? "its users" : "other domains"}, ${opaque ? "opaque names" : "renamed"}`;
      const { matched, shared, wrong, confident, wrongAndConfident, fitted, tables } = tally;
      const columns = `${percent(matched / shared)} of ${shared} shared columns matched, ${wrong} wrong, ${confident} confident, ${wrongAndConfident} wrong and confident; `;
      console.log(`${what}: ${related ? columns : ""}a space fits ${fitted} of ${tables}`);
      goal(
        related ? matched >= 0.8 * shared : fitted === 0,
        `${what}: ${related ? "under 80% matched" : "a space fits"}`,
      );
      goal(!related || wrongAndConfident === 0, `${what}: a wrong match is confident`);
    }
  }
}

async function measure(scenario: Scenario): Promise<void> {
  const { name, task, target } = scenario;
  const users = usersOf(scenario, Number(options.users));
  const theirs = baselines(users, task === "classification", options);
  const stalls = stallsOf(scenario, seed);
  const clock = new Stopwatch();
  const ours: Score[][][] = [];
  for (const policy of [undefined, "none"] as const) {
    const open: OpenStall[] = [];
    for (const stall of stalls) open.push(await openStall(stall, seed, policy));
    const kept = open.reduce((total, { dock }) => total + dock.space.active.size, 0);
    console.log(`\n${name}, ${policy ? "not filtered" : "filtered"}: ${kept} learnwares kept`);
    if (!policy) checkMatching(name, users, open);
    const scores: Score[][] = [];
    for (const user of users) {
      const timed = async (): ReturnType<typeof findFor> => {
        const found = await findFor(user, open);
        await adapt(found, user.own, user, target);
        return found;
      };
      const found = await (policy ? findFor(user, open) : clock.time(timed));
      scores.push(await scoresFor(found, user, scenario, [0, ...countsFor(user)]));
    }
    ours.push(scores);
  }
  const slowest = max(clock.laps)!;
  console.log(
    `From table to adapter on all of a user's labels: median ${median(clock.laps)!.toFixed(0)} ms, at most ${slowest.toFixed(0)} ms`,
  );
  goal(slowest < 1000, `${name}: a task took a second or more`);

  for (const key of task === "regression" ? (["loss"] as const) : (["loss", "errorRate"] as const)) {
    const measured = `${name}, ${key === "errorRate" ? "error rate" : task === "regression" ? "RMSE" : "Brier score"}`;
    console.log(`\n${measured}; with no labels ${mean(ours[0], ([score]) => score[key])!.toPrecision(4)}`);
    console.log(
      "| Labels | Users | Ridge | LightGBM | Ours | Against the better | Against each user's better | Not filtered | Filtering changes |",
    );
    LABELS.forEach((count, at) => {
      const [ridge, boosted] = [0, 1].map((method) => mean(theirs, (user) => user[at]?.[method][key]));
      if (ridge === undefined || boosted === undefined) return;
      const [filtered, whole] = ours.map((scores) => mean(scores, (user) => user[at + 1]?.[key])!);
      const [lead, change] = [filtered / Math.min(ridge, boosted) - 1, filtered / whole - 1];
      // A few users' wild ridge fits lift its mean, so this is shown too, though nobody could choose so.
      const hindsight = mean(theirs, (user) => user[at] && min(user[at], (score) => score[key]))!;
      const figures = [ridge, boosted, filtered].map((value) => value.toPrecision(4));
      const served = theirs.filter((user) => user[at]).length;
      console.log(
        `| ${[count, served, ...figures, percent(lead), percent(filtered / hindsight - 1), whole.toPrecision(4), percent(change)].join(" | ")} |`,
      );
      goal(
        lead <= (task === "regression" && count <= 50 ? -0.25 : 0.02),
        `${measured}, ${count} labels: ${percent(lead)} against the baseline`,
      );
      goal(
        Math.abs(change) < 0.02,
        `${measured}, ${count} labels: filtering changes the loss by ${percent(change)}`,
      );
    });
  }
}

for (const name of positionals.length > 0 ? positionals : ["air-quality", "bike", "bank"])
  await measure(await openScenario(options.scenarios, name, seed));
console.log(missed.length === 0 ? "\nEvery goal is met." : `\nMissed:\n${missed.join("\n")}`);
process.exitCode = missed.length === 0 ? 0 : 1;
