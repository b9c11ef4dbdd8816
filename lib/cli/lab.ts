import { open } from "node:fs/promises";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Policy } from "../dock/filter/policy";
import { Refusal } from "../dock/refusal";
import { openCorpus } from "../lab/corpus";
import { labOptionsSchema } from "../lab/options";
import { LabRun } from "../lab/run";
import { SCENARIOS } from "../lab/scenarios";
import { printResult } from "./output";
import { progressBar } from "./progress";

interface Options {
  policy?: string;
  decisions?: string;
  json?: boolean;
}

const isRuleFile = (policy?: string): policy is string => /\.[cm]?js$/.test(policy ?? "");

/** A researcher's own rule, run on their own machine. Only this command loads one. */
async function loadRule(path: string): Promise<Policy> {
  const rule = await import(pathToFileURL(resolve(path)).href).catch((error: Error) => {
    throw new Refusal(`Cannot load ${path}: ${error.message}`);
  });
  if (typeof rule.default !== "function")
    throw new Refusal(`${path} must have a function as its default export.`);
  return rule.default;
}

export async function lab(folder: string, given: Options): Promise<void> {
  const policy = isRuleFile(given.policy) ? await loadRule(given.policy) : undefined;
  const parsed = labOptionsSchema.safeParse({ ...given, policy: policy ? undefined : given.policy });
  if (!parsed.success)
    throw new Refusal(
      parsed.error.issues.map(({ path, message }) => `--${String(path[0])}: ${message}`).join("\n"),
    );
  const corpus = SCENARIOS.get(folder)?.(parsed.data.seed) ?? (await openCorpus(folder));
  const log = given.decisions ? await open(given.decisions, "w") : null;
  const bar = progressBar("Uploads");
  try {
    const run = new LabRun(corpus, parsed.data, {
      policy,
      async onUpload({ admission, entries }, decisions) {
        await log?.write(decisions.map((decision) => `${JSON.stringify(decision)}\n`).join(""));
        bar.show(admission.laps.length / entries.length);
      },
    });
    await run.stream();
    const result = await run.result();
    bar.stop();
    const line = ([key, value]: [string, unknown]): string =>
      `${key.padEnd(22)}${typeof value === "number" ? Number(value.toPrecision(5)) : value}`;
    printResult(given, result, () => Object.entries(result).map(line).join("\n"));
  } finally {
    bar.stop();
    await log?.close();
  }
}
