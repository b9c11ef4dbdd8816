import { createReadStream, openAsBlob } from "node:fs";
import { access, constants, stat } from "node:fs/promises";
import { blob } from "node:stream/consumers";
import { Refusal } from "../dock/refusal";

const CAUSES = new Map([
  ["ENOENT", "there is no such file"],
  ["ENOTDIR", "there is no such file"],
  ["EACCES", "you have no permission to read it"],
  ["EISDIR", "it is a folder"],
]);

/** A path as a Blob that reads from disk on demand. A pipe can be read only once, so it is held in memory. */
export async function openFile(path: string): Promise<Blob> {
  const { file, size } = await open(path);
  // Node 20 takes a Blob's size modulo 4 GB, and would quietly read only the start of a larger file.
  if (file.size < size) throw new Refusal(`Cannot read ${path}: it is over 4 GB, which is past every limit.`);
  return file;
}

async function open(path: string): Promise<{ file: Blob; size: number }> {
  try {
    await access(path, constants.R_OK);
    const stats = await stat(path);
    if (stats.isFile()) return { file: await openAsBlob(path), size: stats.size };
    return { file: (await blob(createReadStream(path))) as Blob, size: 0 };
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new Refusal(`Cannot read ${path}: ${CAUSES.get(code) ?? message}.`);
  }
}
