import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "../../dock/refusal";
import { MAX_SEEN_SHARE, seenShare } from "../../dock/trial/overlap";
import { type Holdout, holdoutOf } from "../../dock/trial/run";
import {
  fileAnswer,
  learnwareAnswer,
  spaceAnswer,
  statusAnswer,
  submissionAnswer,
} from "../../server/api/answers";
import { type Card, cardSchema, spaceNameSchema } from "../../server/fields";
import { parseInput } from "../../server/operation";
import { type Client, spacePath } from "./client";
import { getDetail, type LearnwareDetail, type RemoteLearnware } from "./learnwares";
import type { ModelSource } from "./model-source";
import type { Prepared, PrepareOptions } from "./prepare-upload";
import type { RemoteSpace } from "./spaces";
import { readSample } from "./tables";

export interface UploadOptions extends PrepareOptions {
  create?: boolean;
  private?: boolean;
  tags?: string;
  licence?: string;
  json?: boolean;
}

/** Null for one that is to be made. That takes --create, so that a misspelt private space does not become a public one. */
export async function destination(
  client: Client,
  name: string,
  options: UploadOptions,
): Promise<RemoteSpace | null> {
  const space = await client.find(`GET ${spacePath(parseInput(spaceNameSchema, name))}`, spaceAnswer);
  if (!space && !options.create)
    throw new Refusal(
      `There is no space named "${name}". \`dock spaces\` lists them, and --create makes one.`,
    );
  if (space && options.private && !space.private)
    throw new Refusal(`The space "${name}" is public, and you gave --private.`);
  return space;
}

export const cardOf = ({ tags = "", licence }: UploadOptions, description?: string): Card =>
  parseInput(cardSchema, { description, licence, tags: tags.split(",").filter((tag) => tag.trim()) });

export async function readHoldout(
  path: string,
  prepared: Prepared,
  options: UploadOptions,
): Promise<Holdout> {
  const { table, target, layout, signature, requests } = prepared;
  const rows = await readSample(path, options, requests);
  const holdout = holdoutOf(rows, { target, task: layout.task });
  const seen = seenShare(table, rows, signature.inputs);
  if (seen <= MAX_SEEN_SHARE) return holdout;
  throw new Refusal(
    `About ${Math.round(100 * seen)}% of the held-out rows are training rows, so a trial would flatter the model.`,
  );
}

export const findUpload = (client: Client, key: string): Promise<RemoteLearnware | null> =>
  client.find("GET /uploads", learnwareAnswer, { query: { key } });

/** Sends the file and then the rest, and gives the learnware's id. The key makes it safe to retry. */
export async function sendUpload(
  client: Client,
  { fileName, bytes }: ModelSource,
  details: object,
  key: string,
): Promise<number> {
  const { hash } = await client.call("PUT /files", fileAnswer, {
    body: new Blob([bytes as Uint8Array<ArrayBuffer>], { type: "application/octet-stream" }),
  });
  const json = { ...details, file: { hash, name: fileName } };
  return (
    await client.call("POST /learnwares", submissionAnswer, { json, headers: { "Idempotency-Key": key } })
  ).id;
}

export async function decided(client: Client, id: number): Promise<LearnwareDetail> {
  for (let pause = 20; ; pause = Math.min(1.5 * pause, 2000)) {
    if ((await client.call(`GET /learnwares/${id}/status`, statusAnswer)).state !== "queued")
      return getDetail(client, id);
    await sleep(pause);
  }
}
