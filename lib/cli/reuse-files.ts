import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { checkModelSize } from "../dock/model/limits";
import { Refusal } from "../dock/refusal";
import type { Bundle } from "../dock/reuse/bundle";
import { MAX_BUNDLE_BYTES, readBundle, writeBundle } from "../dock/reuse/bundle-zip";
import { openFile } from "../node/file";

/** A bundle, or else the bytes of what should be a model. */
export async function readBundleOrModel(path: string): Promise<Bundle | Uint8Array> {
  const file = await openFile(path);
  const mayBeBundle = file.size <= MAX_BUNDLE_BYTES && (await file.slice(0, 2).text()) === "PK";
  if (!mayBeBundle) checkModelSize(file.size);

  const bytes = new Uint8Array(await file.arrayBuffer());
  return readBundle(bytes) ?? bytes;
}

/** Only a bundle is replaced, so that a slip of the hand loses no model or table. */
export async function checkOutput(path: string): Promise<void> {
  if (existsSync(path) && (await readBundleOrModel(path)) instanceof Uint8Array) {
    throw new Refusal(`--output would overwrite ${path}, which is not a bundle. Choose another file.`);
  }
}

export async function saveBundle(path: string, bundle: Bundle): Promise<void> {
  await writeFile(path, await writeBundle(bundle)).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Refusal(`Cannot write ${path} (${code}).`);
  });
}
