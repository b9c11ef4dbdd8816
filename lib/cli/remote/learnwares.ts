import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { z } from "zod";
import { MAX_MODEL_BYTES } from "../../dock/model/limits";
import type { Signature } from "../../dock/model/predictor";
import { Refusal } from "../../dock/refusal";
import type { ModelFile } from "../../dock/reuse/bundle";
import type { Layout } from "../../dock/space/layout";
import { learnwareAnswer, learnwareDetailAnswer } from "../../server/api/answers";
import { type Client, spacePath } from "./client";
import { fullName } from "./show";

export type RemoteLearnware = z.output<typeof learnwareAnswer>;
export type LearnwareDetail = z.output<typeof learnwareDetailAnswer>;

export const sha256 = (content: Uint8Array | string): string =>
  createHash("sha256").update(content).digest("hex");

export const getDetail = (client: Client, id: number): Promise<LearnwareDetail> =>
  client.call(`GET /learnwares/${id}`, learnwareDetailAnswer);

/** By number, by SPACE/[OWNER/]NAME[@TAG], or by [OWNER/]NAME[@TAG] in a given space. */
export async function resolveLearnware(
  client: Client,
  text: string,
  space?: string,
): Promise<LearnwareDetail> {
  if (space === undefined && /^\d+$/.test(text)) return getDetail(client, Number(text));
  const [, where, reference] =
    space === undefined ? (/^([^/]+)\/(.+)$/.exec(text) ?? []) : [text, space, text];
  if (!where) throw new Refusal(`Say which space "${text}" is in: write SPACE/${text}, or give --space.`);
  const { id } = await client.call(`GET ${spacePath(where)}/learnware`, learnwareAnswer, {
    query: { reference },
  });
  return getDetail(client, id);
}

/** An import meets the same models in panel after panel. */
const files = new LRUCache<string, Uint8Array>({
  maxSize: MAX_MODEL_BYTES,
  sizeCalculation: ({ length }) => length || 1,
});

export async function download(client: Client, learnware: RemoteLearnware): Promise<Uint8Array> {
  const known = files.get(learnware.fileHash);
  if (known) return known;
  const { bytes } = await client.send(`GET /learnwares/${learnware.id}/file`);
  if (sha256(bytes) !== learnware.fileHash)
    throw new Refusal(`${fullName(learnware)} arrived damaged. Try again.`);
  files.set(learnware.fileHash, bytes);
  return bytes;
}

export async function modelFileOf(
  client: Client,
  learnware: RemoteLearnware & { signature: Signature },
  { columns }: Layout,
): Promise<ModelFile> {
  const { signature } = learnware;
  const dates = columns.flatMap(({ name, type }) =>
    type === "date" && signature.inputs.includes(name) ? name : [],
  );
  return { name: fullName(learnware), bytes: await download(client, learnware), signature, dates };
}
