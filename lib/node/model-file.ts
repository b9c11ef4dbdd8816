import { checkModelSize } from "../dock/model/limits";
import { openFile } from "./file";

/** A model file's bytes. One past the limit is refused before it is read. */
export async function readModelFile(path: string): Promise<Uint8Array> {
  const file = await openFile(path);
  checkModelSize(file.size);
  return new Uint8Array(await file.arrayBuffer());
}
