import { existsSync } from "node:fs";
import { rename, rm, writeFile } from "node:fs/promises";
import prettyBytes from "pretty-bytes";
import { Refusal } from "../../dock/refusal";
import { blendBundle } from "../../dock/reuse/bundle";
import { readModelFile } from "../../node/model-file";
import { spaceAnswer } from "../../server/api/answers";
import { checkOutput, saveBundle } from "../reuse-files";
import { Client, spacePath } from "./client";
import { download, modelFileOf, type RemoteLearnware, resolveLearnware, sha256 } from "./learnwares";
import { fullName, note, show } from "./show";

interface PullOptions {
  space?: string;
  output?: string;
  bundle?: boolean;
  json?: boolean;
}

/** Not the uploader's own file name, which could be one that a shell or Python would run. */
function safeName({ name, version, fileName }: RemoteLearnware, bundle?: boolean): string {
  const ending = bundle ? ".zip" : (/\.(txt|json|ubj|onnx|zip|xgb|lgb)$/i.exec(fileName)?.[0] ?? ".model");
  return `${name.slice(0, 60).replace(/^[.-]|[^\p{L}\p{N}._-]/gu, "_")}-v${version}${ending}`;
}

/** A program that reads the path meanwhile gets the old model or the new one, and never half of one. */
async function save(path: string, bytes: Uint8Array): Promise<void> {
  const draft = `${path}.${process.pid}.partial`;
  try {
    await writeFile(draft, bytes);
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw new Refusal(`Cannot write ${path} (${(error as NodeJS.ErrnoException).code}).`);
  }
}

export async function pull(reference: string, options: PullOptions): Promise<void> {
  const client = await Client.current();
  const learnware = await resolveLearnware(client, reference, options.space);
  const { id, space, name, version, state, fileHash, signature } = learnware;
  const path = options.output ?? safeName(learnware, options.bundle);
  const bytes = await download(client, learnware);
  if (options.bundle) {
    await checkOutput(path);
    const { layout } = await client.call(`GET ${spacePath(space ?? "")}`, spaceAnswer);
    const model = await modelFileOf(client, { ...learnware, signature: signature! }, layout);
    await saveBundle(path, blendBundle([{ model, weight: 1 }]));
  } else {
    if (options.output === undefined && existsSync(path) && sha256(await readModelFile(path)) !== fileHash)
      throw new Refusal(`Another file is named ${path}. Give --output.`);
    await save(path, bytes);
  }
  if (state !== "active") note(`${fullName(learnware)} is ${state}. \`dock explain ${id}\` says why.`);
  show(options, { id, space, name, version, state, fileHash, signature, path }, () => [
    `Saved ${fullName(learnware)} (${prettyBytes(bytes.length)}) as ${path}.`,
  ]);
}
