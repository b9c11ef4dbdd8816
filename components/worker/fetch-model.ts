import { LRUCache } from "lru-cache";
import { fullName } from "@/components/learnware/naming";
import { Refusal } from "@/lib/dock/refusal";
import type { ModelFile } from "@/lib/dock/reuse/bundle";
import { quoted } from "@/lib/dock/table/names";
import type { Runnable } from "@/lib/server/learnwares/runnable";

/** By hash, so that a comparison and the prediction after it download each file once. */
const files = new LRUCache<string, Uint8Array>({
  maxSize: 256 * 2 ** 20,
  sizeCalculation: ({ length }) => length || 1,
});

async function download(id: number, name: string): Promise<Uint8Array> {
  const refuse = (cause: string): never => {
    throw new Refusal(`${quoted(name)} could not be downloaded. ${cause}`);
  };
  const offline = (): never => refuse("Check your connection, then try again.");
  const response = await fetch(`${self.origin}/api/learnwares/${id}/file`).catch(offline);
  if (!response.ok) refuse((await response.json().catch(offline)).error.message);
  return new Uint8Array(await response.arrayBuffer().catch(offline));
}

/** A learnware's file from the dock. `dates` are the space's date columns. */
export async function fetchModel(learnware: Runnable, dates: readonly string[] = []): Promise<ModelFile> {
  const { id, fileHash, signature } = learnware;
  const name = fullName(learnware);
  const bytes = files.get(fileHash) ?? (await download(id, name));
  files.set(fileHash, bytes);
  return { name, bytes, signature, dates: dates.filter((date) => signature.inputs.includes(date)) };
}
