import { parse } from "yaml";
import { z } from "zod";
import { Refusal } from "../refusal";
import { quoted } from "../table/names";
import { pickled } from "./export-help";
import { MAX_MODEL_BYTES } from "./limits";
import { damaged, parseOrRefuse, unsupported } from "./refusals";
import { Zip } from "./zip";

const MAX_MANIFEST_BYTES = 2 ** 20;
/** What MLflow writes about the environment, and what macOS adds to a zip. */
const NO_DATA =
  /^__MACOSX\/|(?:^|\/)(?:MLmodel|conda\.yaml|python_env\.yaml|requirements\.txt|registered_model_meta|\.DS_Store)$/;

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
  /** The files that may hold rows, as an input example does. */
  otherFiles: string[];
}

/** Takes the model file out of a zipped MLflow folder. */
export async function openMlflow(bytes: Uint8Array): Promise<MlflowFolder> {
  const zip = await Zip.open(bytes);
  const { paths } = zip;
  // Some versions keep a copy of the manifest under metadata/.
  const manifests = paths.filter(
    (path) => `/${path}`.endsWith("/MLmodel") && !path.endsWith("metadata/MLmodel"),
  );
  if (manifests.length > 1)
    throw new Refusal(`The zip holds ${manifests.length} MLflow models. Zip one at a time.`);
  if (manifests.length === 0) {
    if (paths.some((path) => path.endsWith(".pkl"))) throw pickled("a zip that holds a Python pickle");
    throw new Refusal(
      "The zip holds no MLmodel file, so it is not an MLflow folder. Give the model file itself.",
    );
  }
  const { flavors, signature } = readManifest(await zip.read(manifests[0], MAX_MANIFEST_BYTES));
  const flavor = flavors.xgboost ?? flavors.lightgbm ?? flavors.catboost ?? flavors.onnx;
  if (!flavor) {
    if ("sklearn" in flavors) throw pickled("an MLflow folder whose model is a Python pickle");
    throw unsupported(
      `the MLflow flavors ${quoted(Object.keys(flavors).join(", "))}`,
      "Export the model to ONNX.",
    );
  }
  const path = manifests[0].replace(/MLmodel$/, () => flavor.data);
  return {
    model: await zip.read(path, MAX_MODEL_BYTES),
    names: signatureNames(signature?.inputs),
    otherFiles: paths.filter((other) => other !== path && !NO_DATA.test(other)),
  };
}

export function readManifest(bytes: Uint8Array): z.infer<typeof manifestSchema> {
  try {
    return parseOrRefuse(
      manifestSchema,
      parse(new TextDecoder().decode(bytes), { logLevel: "error", uniqueKeys: false }),
    );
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
