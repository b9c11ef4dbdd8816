import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { detectKind, type FileKind } from "../model/detect";
import { MAX_MODEL_BYTES } from "../model/limits";
import { Refusal } from "../refusal";
import { quoted } from "../table/names";
import { type Bundle, filesOf, type ModelFile, openBundle } from "./bundle";
import { type Manifest, MANIFEST_NAME, type ManifestEntry, manifestSchema, VERSION } from "./manifest";
import { MAX_MEMBERS } from "./members";
import { pythonScript } from "./python/script";

/** Five models and a router. */
export const MAX_BUNDLE_BYTES = (MAX_MEMBERS + 1) * MAX_MODEL_BYTES;
const MAX_MANIFEST_BYTES = 16 * 2 ** 20;
const MAX_ENTRIES = 1000;
const EXTENSIONS: Record<FileKind, string> = {
  lightgbm: "txt",
  json: "json",
  ubjson: "ubj",
  onnx: "onnx",
  zip: "zip",
};
/** A fixed date, so that the same bundle is the same bytes. */
const WRITTEN = new Date(2000, 0, 1);

/** A zip of the model files as they are, a manifest, and a Python script that gives the same predictions. */
export async function writeBundle(bundle: Bundle): Promise<Uint8Array<ArrayBuffer>> {
  const files = filesOf(bundle);
  const paths = files.map(pathOf);
  const entries = files.map((model, at) => ({ ...model, file: paths[at] }));
  const models = entries.slice(0, bundle.models.length);
  // The schema drops the bytes, and a router where there is none.
  const manifest = manifestSchema.parse({
    ...bundle,
    version: VERSION,
    models,
    router: entries[models.length],
    trees: bundle.trees && entries.at(-1),
  });
  const contents = {
    [MANIFEST_NAME]: strToU8(`${JSON.stringify(manifest, null, 2)}\n`),
    "predict.py": strToU8(await bundleScript(bundle)),
    ...Object.fromEntries(files.map(({ bytes }, at) => [paths[at], bytes])),
  };
  return zipSync(contents, { level: 1, mtime: WRITTEN });
}

export async function bundleScript(bundle: Bundle): Promise<string> {
  return pythonScript(await openBundle(bundle), filesOf(bundle).map(pathOf));
}

/** The number keeps paths apart, and away from the names that Windows reserves. */
function pathOf({ name, bytes }: ModelFile, position: number): string {
  const extension = EXTENSIONS[detectKind(bytes)];
  const stem = name.endsWith(`.${extension}`) ? name.slice(0, -extension.length) : name;
  const words =
    stem
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .slice(0, 60)
      .match(/[a-z\d]+/gi) ?? [];
  return `models/${[position + 1, ...words].join("-")}.${extension}`;
}

/** The bundle in a file, or null when the file is something else, such as a model. */
export function readBundle(zip: Uint8Array): Bundle | null {
  const path = findManifest(zip);
  if (path === undefined) return null;
  const manifest = parseManifest(entry(zip, path, MAX_MANIFEST_BYTES));
  const folder = path.slice(0, -MANIFEST_NAME.length);
  const load = ({ file, ...rest }: ManifestEntry): ModelFile => ({
    ...rest,
    bytes: entry(zip, folder + file, MAX_MODEL_BYTES),
  });
  const { mapping, head, trees } = manifest;
  const common = { models: manifest.models.map(load), mapping, head, trees: trees && load(trees) };
  switch (manifest.kind) {
    case "blend":
      return { ...common, kind: "blend", weights: manifest.weights };
    case "route":
      return { ...common, kind: "route", router: load(manifest.router) };
    case "adapter":
      return { ...common, kind: "adapter", adapter: manifest.adapter };
    case "scratch":
      return { ...common, kind: "scratch" };
  }
}

const damaged = (cause: string): Refusal => new Refusal(`The bundle is damaged: ${cause}.`);

/** A bundle that was unpacked and zipped again has its files in a folder. */
function findManifest(zip: Uint8Array): string | undefined {
  if (strFromU8(zip.subarray(0, 2), true) !== "PK") return undefined;
  const paths: string[] = [];
  try {
    unzipSync(zip, {
      filter({ name }) {
        if (paths.push(name) > MAX_ENTRIES) throw new RangeError("too many files for a bundle");
        return false;
      },
    });
  } catch {
    // The model reader says what is wrong with any other zip.
    return undefined;
  }
  return paths.find((path) => `/${path}`.endsWith(`/${MANIFEST_NAME}`));
}

function entry(zip: Uint8Array, path: string, limit: number): Uint8Array {
  let matches = 0;
  let found: Uint8Array | undefined;
  try {
    // fflate writes no more than an entry's stated size.
    const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean =>
      name === path && ++matches === 1 && originalSize <= limit;
    [found] = Object.values(unzipSync(zip, { filter }));
  } catch {
    throw damaged(`${quoted(path)} cannot be unpacked`);
  }
  if (!found) throw damaged(`${quoted(path)} is ${matches > 0 ? "too large" : "missing"}`);
  return found;
}

function parseManifest(bytes: Uint8Array): Manifest {
  let value: { version?: unknown } | null;
  try {
    value = JSON.parse(strFromU8(bytes));
  } catch {
    throw damaged("its manifest is not JSON");
  }
  if (typeof value?.version === "number" && value.version !== VERSION) {
    throw new Refusal(`The bundle is of version ${value.version}, and this dock reads version ${VERSION}.`);
  }
  const parsed = manifestSchema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw damaged(`${["manifest", ...path.map(String)].join(".")} is not as expected (${message})`);
}
