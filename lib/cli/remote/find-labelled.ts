import { z } from "zod";
import { Refusal } from "../../dock/refusal";
import { blendBundle, type Bundle, type ModelFile, routeBundle } from "../../dock/reuse/bundle";
import type { Comparison } from "../../dock/reuse/compare";
import { compareOnFile } from "../../dock/reuse/jobs";
import { specSchema } from "../../dock/spec/spec";
import { quoted } from "../../dock/table/names";
import type { TrialReport } from "../../dock/trial/report";
import { holdoutOf } from "../../dock/trial/run";
import { openFile } from "../../node/file";
import { graphRunner } from "../../node/graph-runner";
import { type searchAnswer, settledAnswer } from "../../server/api/answers";
import { progressBar } from "../progress";
import { tableOptions } from "../table-options";
import { type Client, spacePath } from "./client";
import { modelFileOf } from "./learnwares";
import { note } from "./show";
import type { RemoteSpace } from "./spaces";
import { categoriesOf, parseDate, readSample, specOf } from "./tables";
import { tryPanel } from "./trial";

export interface Search {
  client: Client;
  space: RemoteSpace;
  result: z.output<typeof searchAnswer>;
}

export interface LabelledOptions {
  target?: string;
  date?: string;
}

const fileOf = ({ client, space, result }: Search, id: number): Promise<ModelFile> =>
  modelFileOf(client, result.learnwares[id], space.layout);

/** What the dock would use without labels. */
export async function recommendedBundle(search: Search): Promise<Bundle> {
  const { client, space, result } = search;
  const members = await Promise.all(
    result.blend.map(async ({ learnware: id, weight }) => ({ id, weight, model: await fileOf(search, id) })),
  );
  if (result.method !== "rkme-instance") return blendBundle(members);
  const query = { ids: members.map(({ id }) => id) };
  const specs = await client.call(`GET ${spacePath(space.name)}/specs`, z.record(z.string(), specSchema), {
    query,
  });
  return routeBundle(
    members.map((member) => ({ ...member, spec: specs[member.id] })),
    space.layout.columns,
  );
}

/** Downloads the shortlist and compares the ways of using it. Nothing of the rows is sent. */
export async function compareHere(
  search: Search,
  ids: number[],
  path: string,
  options: LabelledOptions,
): Promise<Comparison> {
  const recommended = await recommendedBundle(search);
  const shortlist: ModelFile[] = [];
  for (const id of ids) shortlist.push(await fileOf(search, id));
  const bar = progressBar("Comparing");
  const { notes, ...comparison } = await compareOnFile({ recommended, shortlist }, await openFile(path), {
    target: options.target ?? search.space.layout.target,
    reading: tableOptions(options),
    runner: graphRunner,
    onProgress: bar.show,
  }).finally(bar.stop);
  [...notes, ...comparison.skipped.map(({ name, reason }) => `Left out ${quoted(name)}: ${reason}`)].forEach(
    note,
  );
  return comparison;
}

export async function shareTrial(
  { client, space }: Search,
  path: string,
  options: LabelledOptions,
): Promise<TrialReport> {
  const { name, layout, kernel, counts } = space;
  if (counts.active < 2)
    throw new Refusal("A trial has to compare at least two models, and the space has fewer.");
  const date = options.date === undefined ? undefined : parseDate(options.date);
  const table = await readSample(path, options, categoriesOf(layout.columns));
  const holdout = holdoutOf(table, { task: layout.task, target: options.target ?? layout.target });
  const spec = specOf(table, layout.columns, kernel);
  const { report, lines } = await tryPanel(client, holdout, { space: name, layout, spec, date });
  lines.forEach(note);
  await client.call(`POST ${spacePath(name)}/trials`, settledAnswer, {
    json: { spec, report, date },
    once: true,
  });
  return report;
}
