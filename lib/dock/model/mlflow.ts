import { unzipSync } from "fflate";
import { parse } from "yaml";
import { z } from "zod";
import { Refusal } from "../refusal";
import { quoted } from "../table/names";
import { pickled } from "./export-help";
import { checkModelSize } from "./limits";
import { damaged, parseOrRefuse, unsupported } from "./refusals";

const MAX_MANIFEST_BYTES = 256 * 1024;
const MAX_ENTRIES = 100_000;

const flavorSchema = z.object({ data: z.string() }).optional();
const manifestSchema = z.object({
  flavors: z.looseObject({
    xgboost: flavorSchema,
    lightgbm: flavorSchema,
    catboost: flavorSchema,
    onnx: flavorSchema,
  }),
  signature: z.object({ inputs: z.string().nullish() }).nullish(),
});
const columnsSchema = z.array(z.object({ name: z.string().min(1), type: z.string().regex(/^(?!tensor)/) }));

export interface MlflowFolder {
  model: Uint8Array;
  /** The column names in the folder's signature. */
  names: string[] | null;
}

/** Takes the model file out of a zipped MLflow folder. Paths only ever name entries of the zip. */
export function openMlflow(zip: Uint8Array): MlflowFolder {
  const paths: string[] = [];
  unzip(zip, ({ name }) => void paths.push(name));
  const manifests = paths.filter(
    (path) => /(?:^|[/\\])MLmodel$/.test(path) && !/metadata[/\\]MLmodel$/.test(path),
  );
  if (manifests.length > 1)
    throw new Refusal(`The zip holds ${manifests.length} MLflow models. Zip one at a time.`);
  if (manifests.length === 0) {
    if (paths.some((path) => path.endsWith(".pkl"))) throw pickled("a zip that holds a Python pickle");
    throw new Refusal(
      "The zip holds no MLmodel file, so it is not an MLflow folder. Give the model file itself.",
    );
  }
  const { flavors, signature } = readManifest(entry(zip, manifests[0], MAX_MANIFEST_BYTES));
  const flavor = flavors.xgboost ?? flavors.lightgbm ?? flavors.catboost ?? flavors.onnx;
  if (!flavor) {
    if ("sklearn" in flavors) throw pickled("an MLflow folder whose model is a Python pickle");
    throw unsupported(
      `the MLflow flavors ${quoted(Object.keys(flavors).join(", "))}`,
      "Export the model to ONNX.",
    );
  }
  const path = manifests[0].replace(/MLmodel$/, () => flavor.data);
  return { model: entry(zip, path, Infinity), names: signatureNames(signature?.inputs) };
}

function readManifest(bytes: Uint8Array): z.infer<typeof manifestSchema> {
  try {
    return parseOrRefuse(manifestSchema, parse(new TextDecoder().decode(bytes), { logLevel: "error" }));
  } catch (error) {
    throw error instanceof Refusal ? error : damaged("its MLmodel file is not valid YAML");
  }
}

function signatureNames(inputs: string | null | undefined): string[] | null {
  try {
    return columnsSchema.parse(JSON.parse(inputs ?? "")).map(({ name }) => name);
  } catch {
    // A signature is optional, and one for a tensor names no columns.
    return null;
  }
}

function entry(zip: Uint8Array, path: string, limit: number): Uint8Array {
  let found = false;
  const files = unzip(zip, ({ name, originalSize }) => {
    if (name !== path || found) return false;
    // fflate writes no more than this stated size.
    checkModelSize(originalSize);
    if (originalSize > limit) throw damaged(`${quoted(path)} is far too large`);
    return (found = true);
  });
  if (!found) throw new Refusal(`The MLflow folder names the file ${quoted(path)}, which is not in the zip.`);
  return files[path];
}

function unzip(
  zip: Uint8Array,
  wanted: (file: { name: string; originalSize: number }) => boolean | void,
): Record<string, Uint8Array> {
  let entries = 0;
  try {
    return unzipSync(zip, {
      filter: (file) => {
        if (++entries > MAX_ENTRIES) throw damaged("the zip lists too many files");
        return wanted(file) === true;
      },
    });
  } catch (error) {
    throw error instanceof Refusal ? error : damaged("the zip is malformed or truncated");
  }
}
