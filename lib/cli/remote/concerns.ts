import { counted, formatLoss, listed } from "../../dock/filter/wording";
import { checkModel } from "../../dock/model/check";
import { discloses } from "../../dock/model/disclosure";
import type { Model } from "../../dock/model/model";
import type { Signature } from "../../dock/model/predictor";
import { inputNames } from "../../dock/model/signature";
import { Refusal } from "../../dock/refusal";
import { labelOf } from "../../dock/table/label";
import { quoted } from "../../dock/table/names";
import type { Table } from "../../dock/table/table";

/** What the upload page asks a developer to confirm. */
export type Concern = "inputs" | "classes" | "categories" | "accuracy" | "disclosure";

export interface Consent {
  accept?: Concern[];
  inputs?: string;
  classes?: string;
}

const SHOWN = 12;
const some = (names: readonly string[]): string =>
  names.slice(0, SHOWN).map(quoted).join(", ") + (names.length > SHOWN ? ", ..." : "");

function secretsOf(model: Model, signature: Signature, table: Table): string | false {
  const { needsConfirmation, storedRows, categories, otherFiles } = discloses(model, signature, table);
  const rare = categories.flatMap(({ rare }) => rare);
  const held = [
    ...(storedRows > 0 ? [`${counted(storedRows, "row")} of data, whole`] : []),
    ...(otherFiles.length > 0 ? [`other files, which may hold rows (${some(otherFiles)})`] : []),
    ...(rare.length > 0 ? [`names that fewer than five of your rows have (${some(rare)})`] : []),
  ];
  return needsConfirmation && `The model file holds ${listed(held)}. Whoever downloads it can read them.`;
}

/** Runs the model on its own rows, and refuses with all that needs its developer's word and has not had it. */
export async function checkConcerns(
  model: Model,
  signature: Signature,
  table: Table,
  target: string | undefined,
  consent: Consent,
): Promise<void> {
  const { inputs, classes, categories } = signature;
  const check = target === undefined ? null : await checkModel(model, signature, table, target);
  const labelsAreOwn = model.classes?.every((label, at) => labelOf(label) === classes?.[at]);
  // With two labels swapped a model cannot beat a constant, so one that does has them right.
  const labelsProved = classes?.length === 2 && check?.cause === null;
  const coded = categories?.flatMap((list, at) => (list ? `${quoted(inputs[at])} as ${some(list)}` : []));

  const concerns: Record<Concern, string | false | null | undefined> = {
    inputs:
      !consent.inputs &&
      !inputNames(model) &&
      `The model file names no columns, so it would get these in order: ${some(inputs)}. If that is wrong, give --inputs.`,
    classes:
      classes &&
      !(consent.classes || labelsAreOwn || labelsProved) &&
      `The model file names no classes, so they would be these in order: ${some(classes)}. If that is wrong, give --classes.`,
    categories:
      coded &&
      `The model file knows categories only by codes, which would be read in this order: ${coded.join("; ")}.`,
    accuracy:
      check?.cause &&
      `On its own rows the model scores ${formatLoss(check.loss)}, no better than a constant's ${formatLoss(check.constantLoss)}. ${check.cause.message}`,
    disclosure: secretsOf(model, signature, table),
  };
  const open = Object.entries(concerns).filter(
    ([concern, text]) => text && !consent.accept?.includes(concern as Concern),
  );
  if (open.length === 0) return;
  const names = open.map(([concern]) => concern).join(" ");
  throw new Refusal(
    `${open.map(([, text]) => text).join("\n")}\nNothing was sent. To send it as it is, add --accept ${names}.`,
  );
}
