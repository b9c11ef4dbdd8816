import { formatCount, formatLoss } from "../dock/filter/wording";
import { Refusal } from "../dock/refusal";
import { type Bundle, openBundle } from "../dock/reuse/bundle";
import type { Comparison, Score } from "../dock/reuse/compare";
import { describeBundle } from "../dock/reuse/describe";
import { compareOnFile } from "../dock/reuse/jobs";
import { MAX_MEMBERS } from "../dock/reuse/members";
import { type Method, METHOD_NAMES } from "../dock/reuse/methods";
import { quoted } from "../dock/table/names";
import { readTable } from "../dock/table/read";
import { openFile } from "../node/file";
import { graphRunner } from "../node/graph-runner";
import { printResult } from "./output";
import { checkOutput, saveBundle } from "./reuse-files";
import { type OfferOptions, readOffer } from "./reuse-offer";
import { printNotes, tableOptions } from "./table-options";

export interface ReuseOptions extends OfferOptions {
  labelled?: string;
  time?: string | false;
  use?: Method;
  seed?: number;
  output?: string;
  json?: boolean;
}

export async function reuse(paths: string[], options: ReuseOptions): Promise<void> {
  const { labelled, target, output } = options;
  if ((labelled === undefined) !== (target === undefined))
    throw new Refusal("--labelled and --target go together.");
  if (options.seed !== undefined && !Number.isInteger(options.seed))
    throw new Refusal("--seed must be a whole number.");
  if (output !== undefined) await checkOutput(output);

  const comparison = labelled && target ? await compare(paths, labelled, target, options) : undefined;
  const bundle = comparison ? chosenBundle(comparison, options.use) : await givenBundle(paths, options);
  if (output !== undefined) await saveBundle(output, bundle);

  const methods = comparison?.methods.map((entry) => ({ ...entry, bundle: summaryOf(entry.bundle) }));
  printResult(options, { ...comparison, methods, bundle: summaryOf(bundle) }, () =>
    [
      ...(comparison ? comparisonLines(comparison) : []),
      describeBundle(bundle),
      output === undefined ? "Add --output FILE.zip to save it." : `Saved as ${output}.`,
    ].join("\n"),
  );
}

async function compare(
  paths: string[],
  labelled: string,
  target: string,
  options: ReuseOptions,
): Promise<Comparison> {
  const file = await openFile(labelled);
  const reading = tableOptions(options);
  const offer = await readOffer(paths, options, () =>
    readTable(file, { ...reading, columns: [{ name: target, type: "category" }], sample: Infinity }),
  );
  const { notes, ...comparison } = await compareOnFile(offer, file, {
    target,
    time: options.time === false ? null : options.time,
    seed: options.seed,
    reading,
    runner: graphRunner,
  });
  printNotes([
    ...notes,
    ...comparison.skipped.map(({ name, reason }) => `Left out ${quoted(name)}: ${reason}`),
  ]);
  return comparison;
}

function chosenBundle({ methods, chosen }: Comparison, use = chosen): Bundle {
  const found = methods.find(({ method }) => method === use);
  if (!found) throw new Refusal("There is no recommendation to use. Give --weights or a bundle.");
  return found.bundle;
}

async function givenBundle(paths: string[], options: ReuseOptions): Promise<Bundle> {
  const { recommended, shortlist } = await readOffer(paths, options);
  const besideBundle = shortlist.length > 0 && shortlist.length < paths.length;
  if (!recommended || besideBundle || (options.use ?? "recommended") !== "recommended") {
    const advice = `Without them, give one bundle, up to ${MAX_MEMBERS} models, or --weights.`;
    throw new Refusal(`Choosing among models needs --labelled rows. ${advice}`);
  }
  // Refuses models that cannot be used as one, even when nothing is saved.
  await openBundle(recommended);
  return recommended;
}

function summaryOf(bundle: Bundle): object {
  return { ...bundle, models: bundle.models.map(({ name }) => name), router: undefined, trees: undefined };
}

export function comparisonLines({ metric, rows, time, models, methods, sentence }: Comparison): string[] {
  const entries = [...models.map(({ name }) => quoted(name)), ...Object.values(METHOD_NAMES)];
  const width = Math.max(...entries.map(({ length }) => length));
  const line = (name: string, { loss, errorRate }: Score): string =>
    `  ${name.padEnd(width)}  ${formatLoss(loss, undefined, 4).padEnd(8)}${errorRate === null ? "" : `  ${formatLoss(errorRate, "error-rate")} wrong`}`.trimEnd();
  const loss = metric === "rmse" ? "RMSE" : "Brier score";
  return [
    `${loss} of each model on ${formatCount(rows)} labelled rows:`,
    ...models.map((model) => line(quoted(model.name), model)),
    `${loss} of each method, cross-validated${time === null ? "" : ` in order of ${quoted(time)}`}:`,
    ...methods.map((entry) => line(METHOD_NAMES[entry.method], entry)),
    sentence,
  ];
}
