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
  try {
    await access(path, constants.R_OK);
    return (await stat(path)).isFile()
      ? await openAsBlob(path)
      : ((await blob(createReadStream(path))) as Blob);
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new Refusal(`Cannot read ${path}: ${CAUSES.get(code) ?? message}.`);
  }
}
