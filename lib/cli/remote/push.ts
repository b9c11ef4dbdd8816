import { randomUUID } from "node:crypto";
import type { Decision } from "../../dock/filter/decision";
import { type NameOf, sentence } from "../../dock/filter/sentence";
import { Refusal } from "../../dock/refusal";
import { openFile } from "../../node/file";
import { dryRunAnswer } from "../../server/api/answers";
import { idempotencyKeySchema, learnwareNameSchema } from "../../server/fields";
import { parseInput } from "../../server/operation";
import { Client, spacePath } from "./client";
import { getDetail, sha256 } from "./learnwares";
import { defaultName, type ModelSource, readModelSource } from "./model-source";
import { prepareUpload } from "./prepare-upload";
import { fullName, nameFrom, note, show } from "./show";
import { parseDate } from "./tables";
import { tryPanel } from "./trial";
import {
  cardOf,
  decided,
  destination,
  findUpload,
  readHoldout,
  sendUpload,
  type UploadOptions,
} from "./upload";

interface PushOptions extends UploadOptions {
  space: string;
  name?: string;
  card?: string;
  date?: string;
  holdout?: string;
  dryRun?: boolean;
  wait?: boolean;
  idempotencyKey?: string;
}

/** 1 is for a refusal, as in every command. */
const EXIT_CODES: Partial<Record<Decision["outcome"], number>> = { rejected: 2, failed: 3, held: 4 };

function showDecision(
  options: PushOptions,
  facts: object,
  decision: Decision,
  nameOf: NameOf,
  last: string,
): void {
  const { outcome } = decision;
  const words = sentence(decision, nameOf);
  show(options, { ...facts, outcome, sentence: words, decision }, () => [words, last]);
  process.exitCode = EXIT_CODES[outcome] ?? 0;
}

async function showUpload(client: Client, id: number, options: PushOptions): Promise<void> {
  const learnware = await (options.wait ? decided(client, id) : getDetail(client, id));
  const { space, name, version, decisions, names } = learnware;
  const url = `${client.login.url}/learnwares/${id}/decision`;
  const facts = { id, space, name, version, url };
  if (options.wait) return showDecision(options, facts, decisions[0], nameFrom(names), url);
  show(options, facts, () => [
    `Sent ${fullName(learnware)} as number ${id}. \`dock explain ${id}\` gives the decision.`,
    url,
  ]);
}

async function dryRun(
  client: Client,
  space: string,
  { bytes }: ModelSource,
  details: object,
  options: PushOptions,
): Promise<void> {
  const body = new FormData();
  body.set("input", JSON.stringify(details));
  body.set("model", new Blob([bytes as Uint8Array<ArrayBuffer>]));
  const { decisions, names } = await client.call(`POST ${spacePath(space)}/dry-run`, dryRunAnswer, { body });
  showDecision(
    options,
    { dryRun: true, space },
    decisions[0],
    nameFrom(names),
    "This was a dry run: nothing was stored.",
  );
}

export async function push(modelPath: string, tablePath: string, options: PushOptions): Promise<void> {
  const client = await Client.current();
  const source = await readModelSource(modelPath);
  const name = parseInput(learnwareNameSchema, options.name ?? defaultName(source));
  const date = options.date === undefined ? undefined : parseDate(options.date);
  const card = cardOf(options, options.card && (await (await openFile(options.card)).text()));
  const key = parseInput(idempotencyKeySchema, options.idempotencyKey ?? randomUUID());
  const space = await destination(client, options.space, options);
  if (options.dryRun && !space)
    throw new Refusal("A dry run needs a space that exists. A new one has nothing to compare with.");

  const earlier = options.idempotencyKey && !options.dryRun ? await findUpload(client, key) : null;
  if (
    earlier &&
    earlier.fileHash === sha256(source.bytes) &&
    earlier.name === name &&
    earlier.space === space?.name
  )
    return showUpload(client, earlier.id, options);

  const prepared = await prepareUpload(source.bytes, tablePath, space, options);
  const { layout, signature, spec, predictor: own } = prepared;
  prepared.table.notes.forEach(note);
  const holdout =
    options.holdout === undefined ? null : await readHoldout(options.holdout, prepared, options);
  const trial = holdout && (await tryPanel(client, holdout, { space: space?.name, layout, spec, date, own }));
  trial?.lines.forEach(note);

  const details = { name, signature, spec, report: trial?.report, date };
  if (options.dryRun) return dryRun(client, space!.name, source, details, options);
  const where = space?.name ?? { name: options.space, layout, private: options.private };
  await showUpload(
    client,
    await sendUpload(client, source, { ...details, card, space: where }, key),
    options,
  );
}
