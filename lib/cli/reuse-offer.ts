import { basename } from "node:path";
import type { Model } from "../dock/model/model";
import { readModel } from "../dock/model/read";
import { inputNames, proposeClasses, proposeInputs, sortedLabels } from "../dock/model/signature";
import { Refusal, unlessRefused } from "../dock/refusal";
import { blendBundle, type Bundle, type ModelFile, naming, routeBundle } from "../dock/reuse/bundle";
import { checkShortlistSize, type Offer } from "../dock/reuse/jobs";
import { MAX_MEMBERS } from "../dock/reuse/members";
import type { SpaceColumn } from "../dock/space/layout";
import { readSpecFile } from "../dock/spec/file";
import { requireColumn } from "../dock/table/columns";
import { nameKey, quoted, uniqueNames } from "../dock/table/names";
import type { Column, Table } from "../dock/table/table";
import { openFile } from "../node/file";
import { readBundleOrModel } from "./reuse-files";
import { printNotes } from "./table-options";

export interface OfferOptions {
  weights?: string;
  /** A spec file for each model. */
  route?: string[];
  inputs?: string;
  classes?: string;
  target?: string;
}

/** The files as an offer. `readLabelled` is called when a model's file lacks its column or class names. */
export async function readOffer(
  paths: string[],
  options: OfferOptions,
  readLabelled?: () => Promise<Table>,
): Promise<Offer> {
  checkShortlistSize(paths.length);
  const contents = await Promise.all(paths.map(readBundleOrModel));
  const bundles = contents.flatMap((content) => (content instanceof Uint8Array ? [] : content));
  if (bundles.length > 1) throw new Refusal("Give one bundle at most.");
  const [bundle] = bundles;
  if (bundle && (options.weights || options.route))
    throw new Refusal("--weights and --route are for model files: a bundle has its own.");

  const names = uniqueNames(paths.map((path) => basename(path)));
  const files = contents.flatMap((bytes, at) =>
    bytes instanceof Uint8Array ? { name: names[at], bytes } : [],
  );
  const shortlist = await withSignatures(files, bundle?.models ?? [], options, readLabelled);
  if (bundle) return { recommended: bundle, shortlist };

  const weights = options.weights?.split(",").map((text) => (text.trim() ? Number(text) : NaN));
  if (weights && weights.length !== paths.length) {
    throw new Refusal(
      `--weights needs one number for each of the ${paths.length} models, not ${weights.length}.`,
    );
  }
  const members = shortlist.map((model, at) => ({ model, weight: weights?.[at] ?? 1 }));
  if (options.route) return { recommended: await routed(members, options.route), shortlist };
  return { recommended: !weights && paths.length > MAX_MEMBERS ? null : blendBundle(members), shortlist };
}

async function routed(members: { model: ModelFile; weight: number }[], paths: string[]): Promise<Bundle> {
  if (paths.length !== members.length) {
    throw new Refusal(
      `--route needs one spec for each of the ${members.length} models, not ${paths.length}.`,
    );
  }
  const specs = await Promise.all(
    paths.map((path, at) =>
      naming(basename(path), async () =>
        readSpecFile(await openFile(path), members[at].model.signature.inputs),
      ),
    ),
  );
  // A spec may hold columns that no model takes, and that a table to predict would lack.
  const inputs = new Set(members.flatMap(({ model }) => model.signature.inputs.map(nameKey)));
  const columns = specs[0].columns.flatMap((name, at): SpaceColumn[] => {
    const type = specs[0].types[at];
    return type !== "date" && inputs.has(nameKey(name)) ? [{ name, type, role: "feature" }] : [];
  });
  if (columns.length === 0) throw new Refusal(`${paths[0]} has none of the models' columns to route by.`);
  return routeBundle(
    members.map((member, at) => ({ ...member, spec: specs[at] })),
    columns,
  );
}

async function withSignatures(
  files: Omit<ModelFile, "signature">[],
  signed: readonly ModelFile[],
  options: OfferOptions,
  readLabelled?: () => Promise<Table>,
): Promise<ModelFile[]> {
  const models = await Promise.all(files.map(({ name, bytes }) => naming(name, () => readModel(bytes))));
  const table = models.length > 0 ? await readLabelled?.() : undefined;
  const target = table && requireColumn(table, options.target!);
  const columns = table?.columns.map(({ name }) => name);
  const labels = new Set([
    ...(target && models[0].task === "classification" ? sortedLabels(target) : []),
    ...models.flatMap((model) => (model.classes ? proposeClasses(model)! : [])),
    ...signed.flatMap(({ signature }) => signature.classes ?? []),
  ]);

  const notes = new Set<string>();
  const inputsOf = async (model: Model): Promise<string[]> => {
    const own = inputNames(model);
    // The table's spelling where it has the columns. A model that lacks one is left out later.
    if (own) return (columns && (await unlessRefused(async () => proposeInputs(model, columns)))) ?? own;
    if (options.inputs) return options.inputs.split(",");
    if (!columns) throw new Refusal("The file has no column names. List them in order with --inputs.");
    const inputs = proposeInputs(model, columns, options.target);
    notes.add(`A model file with no column names gets these in order: ${inputs.map(quoted).join(", ")}.`);
    return inputs;
  };
  const result = await Promise.all(
    files.map((file, at) =>
      naming(file.name, async () => ({
        ...file,
        signature: {
          inputs: await inputsOf(models[at]),
          classes: classesOf(models[at], options, target, labels),
        },
      })),
    ),
  );
  printNotes([...notes]);
  return result;
}

function classesOf(
  model: Model,
  options: OfferOptions,
  target: Column | undefined,
  labels: ReadonlySet<string>,
): string[] | null {
  const own = proposeClasses(model);
  // Labels other than 0, 1, 2... are the file's own.
  if (!own || own.some((label, at) => label !== String(at))) return own;
  if (options.classes) return options.classes.split(",");
  const proposed = proposeClasses(model, target)!;
  if (labels.size === 0 || labels.has(proposed[0])) return proposed;
  throw new Refusal(
    `The file knows its ${own.length} classes only as 0, 1... List their labels in order with --classes.`,
  );
}
