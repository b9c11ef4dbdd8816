import { matchColumns } from "@/components/table/match-columns";
import type { ColumnSummary } from "@/components/worker/table-summary";
import type { ModelSummary } from "@/components/worker/workbench";
import { counted } from "@/lib/dock/filter/wording";
import type { Signature } from "@/lib/dock/model/predictor";
import { inputNames, proposeInputs } from "@/lib/dock/model/signature";
import { Refusal } from "@/lib/dock/refusal";
import type { SpaceColumn } from "@/lib/dock/space/layout";
import { nameKey, quoted } from "@/lib/dock/table/names";

export type Role = SpaceColumn["role"] | "target" | "ignored";

/** What the developer has corrected. */
export interface Corrections {
  roles?: ReadonlyMap<string, Role>;
  /** The column behind each of the model's inputs. */
  inputs?: (string | undefined)[];
  classes?: string[];
  categories?: Signature["categories"];
}

/** How a table feeds a model: inferred, then corrected. */
export interface Plan {
  target: string | undefined;
  inputs: (string | undefined)[];
  roles: Map<string, Role>;
  /** Those of a new space made from it. */
  columns: SpaceColumn[];
  /** Why the model cannot run on the table. */
  obstacles: string[];
}

export const isUnnamed = (model: ModelSummary): boolean => inputNames(model) === null;

/** The file's input names: as the table spells them, if it has them all. */
function ownNames(model: ModelSummary, names: string[]): (string | null)[] {
  const own = model.inputs.map(({ name }) => name);
  try {
    return isUnnamed(model) ? own : proposeInputs(model, names);
  } catch (error) {
    if (error instanceof Refusal) return own;
    throw error;
  }
}

/** The last of the spare columns that some space predicts, or else that the model could predict. */
function guessTarget(
  { classCount }: ModelSummary,
  spare: ColumnSummary[],
  knownTargets: string[],
): string | undefined {
  const known = new Set(knownTargets.map(nameKey));
  const likely = spare.filter(
    ({ type, doubt }) => !doubt && (classCount === null ? type === "number" : type !== "date"),
  );
  const guess =
    spare.findLast(({ name }) => known.has(nameKey(name))) ??
    likely.findLast(({ distinct }) => distinct === classCount) ??
    likely.at(-1);
  return guess?.name;
}

/** For a file without names: the columns in the table's order, leaving out doubtful ones if there are too many. */
function guessInputs(count: number, candidates: ColumnSummary[]): (string | undefined)[] {
  const sound = candidates.filter(({ doubt }) => !doubt);
  const undated = sound.filter(({ type }) => type !== "date");
  const chosen = [undated, sound].find(({ length }) => length >= count) ?? candidates;
  return Array.from({ length: count }, (_, at) => chosen.at(at)?.name);
}

export function planUpload(
  model: ModelSummary,
  columns: ColumnSummary[],
  corrections: Corrections,
  knownTargets: string[],
): Plan {
  const names = columns.map(({ name }) => name);
  const said = new Map([...(corrections.roles ?? [])].filter(([name]) => names.includes(name)));
  const count = model.inputs.length;
  const wanted = ownNames(model, names).map((name, at) => corrections.inputs?.[at] ?? name);
  const match = wanted.every((name) => name !== null) ? matchColumns(wanted, names) : undefined;

  const taken = new Set(match?.found);
  // Without names, a table has a target only if it has a column to spare, and free text is none.
  const usable = columns.filter(({ type }) => type !== "text");
  const spare = match || usable.length > count ? columns.filter(({ name }) => !taken.has(name)) : [];
  const guess = guessTarget(model, spare, knownTargets);
  const target =
    spare.find(({ name }) => said.get(name) === "target")?.name ?? (said.has(guess!) ? undefined : guess);

  const candidates = columns.filter(({ name }) => name !== target && said.get(name) !== "ignored");
  const inputs = match?.found ?? guessInputs(count, candidates);
  const isInput = new Set(inputs);
  const roleOf = ({ name, type }: ColumnSummary): Role => {
    const role = said.get(name);
    if (name === target) return "target";
    if (role === "feature" || role === "time") return role;
    if (!isInput.has(name)) return "ignored";
    return type === "date" ? "time" : "feature";
  };
  const roles = new Map(columns.map((column) => [column.name, roleOf(column)]));

  const categories = new Set(inputs.filter((_, at) => model.inputs[at].type === "category"));
  const twice = inputs.find((name, at) => name !== undefined && inputs.indexOf(name) < at);
  const tooFew = `The model takes ${counted(count, "input")}, but the table has only ${counted(candidates.length, "column")} to give it.`;
  return {
    target,
    inputs,
    roles,
    columns: columns.flatMap(({ name, type }) => {
      const role = roles.get(name);
      return role === "feature" || role === "time"
        ? { name, role, type: type === "text" || categories.has(name) ? "category" : type }
        : [];
    }),
    obstacles: [
      ...(match?.missing ?? (candidates.length < count ? [tooFew] : [])),
      ...(twice === undefined ? [] : [`The column ${quoted(twice)} is given to two of the model's inputs.`]),
    ],
  };
}

/** There is one target, so naming a new one releases the old. */
export function withRole(roles: Corrections["roles"], name: string, role: Role): Map<string, Role> {
  return new Map([...(roles ?? [])].filter(([, old]) => role !== "target" || old !== "target")).set(
    name,
    role,
  );
}
