import { readdir, stat } from "node:fs/promises";
import { basename, dirname, join, posix, resolve } from "node:path";
import { zipSync } from "fflate";
import { readManifest } from "../../dock/model/mlflow";
import { Refusal } from "../../dock/refusal";
import { readModelFile } from "../../node/model-file";

export interface ModelSource {
  fileName: string;
  bytes: Uint8Array;
}

/** The same folder always gives the same bytes, so that an import knows it again. */
const FIXED_TIME = new Date(2000, 0, 1);

/** Only the manifest and the model are taken: the folder may also hold example rows. */
async function zipMlflow(folder: string): Promise<Uint8Array> {
  const manifests = (await readdir(folder, { recursive: true })).filter(
    (path) => basename(path) === "MLmodel" && basename(dirname(path)) !== "metadata",
  );
  if (manifests.length !== 1)
    throw new Refusal(
      `${folder} holds ${manifests.length} MLflow models. Give a folder with one, or a model file.`,
    );
  const root = join(folder, dirname(manifests[0]));
  const files: Record<string, Uint8Array> = { MLmodel: await readModelFile(join(root, "MLmodel")) };
  const { xgboost, lightgbm, catboost, onnx } = readManifest(files.MLmodel).flavors;
  const data = (xgboost ?? lightgbm ?? catboost ?? onnx)?.data;
  if (data !== undefined) {
    if (/^(\.\.|\/)/.test(posix.normalize(data)))
      throw new Refusal(`The MLmodel file in ${root} names a file outside it.`);
    files[data] = await readModelFile(join(root, data));
  }
  return zipSync(files, { mtime: FIXED_TIME });
}

export async function readModelSource(path: string): Promise<ModelSource> {
  const name = basename(resolve(path));
  const isFolder = (await stat(path).catch(() => null))?.isDirectory();
  return isFolder
    ? { fileName: `${name}.zip`, bytes: await zipMlflow(path) }
    : { fileName: name, bytes: await readModelFile(path) };
}

export const defaultName = ({ fileName }: ModelSource): string => fileName.replace(/(?<=.)\.[^.]+$/, "");
