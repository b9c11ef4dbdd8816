import { formatLoss } from "../../dock/filter/wording";
import { Refusal } from "../../dock/refusal";
import type { Comparison } from "../../dock/reuse/compare";
import { describeBundle } from "../../dock/reuse/describe";
import { blameSentence, rangeText, reasonFor, scoreName } from "../../dock/reuse/reasons";
import { quoted } from "../../dock/table/names";
import { learnwareAnswer, searchAnswer } from "../../server/api/answers";
import { listOf } from "../../server/api/wire";
import { comparisonLines } from "../reuse";
import { checkOutput, saveBundle } from "../reuse-files";
import { Client, spacePath } from "./client";
import {
  compareHere,
  type LabelledOptions,
  recommendedBundle,
  type Search,
  shareTrial,
} from "./find-labelled";
import { describeTask } from "./find-space";
import { aligned, fullName, nameFrom, show } from "./show";

const SHORTLIST = 40;

interface FindOptions extends LabelledOptions {
  space?: string;
  words?: string;
  method?: string;
  limit?: number;
  labelled?: string;
  shareTrial?: boolean;
  output?: string;
  json?: boolean;
}

async function findByWords(client: Client, words: string, options: FindOptions): Promise<void> {
  const { items, total } = await client.call("GET /search", listOf(learnwareAnswer), {
    query: { words, limit: options.limit ?? 10 },
  });
  const rows = items.map(({ id, space, name, version, owner, tags }) => [
    id,
    `${space}/${name}@${version}`,
    owner.name,
    tags.join(", "),
  ]);
  show(options, { items, total }, () =>
    total === 0 ? ["No card has those words."] : aligned([["Number", "Learnware", "Owner", "Tags"], ...rows]),
  );
  if (total === 0) process.exitCode = 2;
}

function resultLines({ space, result }: Search): string[] {
  const { matches, misfit, blend, learnwares, tasks, method } = result;
  if (matches.length === 0) return [`Nothing fits: ${space.name} has no active model.`];
  const lead =
    misfit.length > 0
      ? [
          `Nothing in ${space.name} fits your data.`,
          ...misfit.map((blame) => `  ${quoted(blame.column)}: ${blameSentence(blame)}`),
          "The nearest models:",
        ]
      : [`The best models in ${space.name}:`];
  const listing = matches.flatMap((match, at) => {
    const { learnware: id, expected } = match;
    const score = expected
      ? ` Expected ${scoreName(space.layout.task)} ${formatLoss(expected.score)} (${rangeText(expected)}).`
      : "";
    return [
      `${at + 1}. ${fullName(learnwares[id])} by ${learnwares[id].owner.name} (number ${id}).${score}`,
      `   ${reasonFor(match, result, nameFrom(tasks))}`,
    ];
  });
  const members = blend
    .map(({ learnware, weight }) => `${nameFrom(learnwares)(learnware)} (${formatLoss(weight)})`)
    .join(", ");
  const use = method === "rkme-instance" ? "Each row goes to one of" : "The recommended blend:";
  return [...lead, ...listing, ...(misfit.length > 0 ? [] : [`${use} ${members}.`])];
}

export async function find(path: string | undefined, options: FindOptions): Promise<void> {
  const { words, labelled, output, method, limit = 10 } = options;
  if ((path === undefined) === (words === undefined))
    throw new Refusal("Give a table or --words, and not both.");
  if (words !== undefined && (options.space ?? labelled ?? output) !== undefined)
    throw new Refusal("--space, --labelled and --output need a table.");
  if (options.shareTrial && labelled === undefined) throw new Refusal("--share-trial needs --labelled rows.");
  if (!Number.isInteger(limit) || limit < 1 || limit > 100)
    throw new Refusal("--limit must be a whole number from 1 to 100.");
  if (output !== undefined) await checkOutput(output);
  const client = await Client.current();
  if (path === undefined) return findByWords(client, words!, options);

  const { space, spec } = await describeTask(client, path, options);
  const json = { spec, method, limit: labelled ? Math.max(limit, SHORTLIST) : limit };
  const whole = await client.call(`POST ${spacePath(space.name)}/search`, searchAnswer, { json });
  const search = { client, space, result: { ...whole, matches: whole.matches.slice(0, limit) } };
  const ids = [...new Set([...whole.blend, ...whole.matches].map(({ learnware }) => learnware))].slice(
    0,
    SHORTLIST,
  );

  const comparison: Comparison | undefined =
    labelled && ids.length > 0 ? await compareHere(search, ids, labelled, options) : undefined;
  const fits = ids.length > 0 && whole.misfit.length === 0;
  // With labels there is evidence for the choice, even where the dock has seen no such data.
  const chosen = comparison?.methods.find(({ method }) => method === comparison.chosen)?.bundle;
  const bundle =
    output === undefined ? undefined : (chosen ?? (fits ? await recommendedBundle(search) : undefined));
  if (bundle) await saveBundle(output!, bundle);
  const trial = options.shareTrial ? await shareTrial(search, labelled!, options) : null;

  const methods = comparison?.methods.map((entry) => ({ ...entry, bundle: undefined }));
  const value = {
    space: space.name,
    ...search.result,
    comparison: comparison ? { ...comparison, methods } : null,
    trial,
    output: bundle ? output : null,
  };
  show(options, value, () => [
    ...resultLines(search),
    ...(comparison ? ["", ...comparisonLines(comparison)] : []),
    ...(trial ? ["The trial is shared."] : []),
    ...(bundle
      ? [describeBundle(bundle), `Saved as ${output}, for dock predict.`]
      : fits
        ? ["Add --output FILE.zip to save it."]
        : []),
  ]);
  if (!fits && !comparison) process.exitCode = 2;
}
