import { listed } from "../../dock/filter/wording";
import type { Signature } from "../../dock/model/predictor";
import { labelOf } from "../../dock/table/label";
import { NameIndex, quoted } from "../../dock/table/names";
import { DockError } from "../errors";
import type { StoredSpace } from "../spaces/stored-space";

const SHOWN = 8;

function someOf(names: string[]): string {
  const rest = names.length > SHOWN ? [`${names.length - SHOWN} more`] : [];
  return listed([...names.slice(0, SHOWN).map(quoted), ...rest]);
}

/** Refuses a model that does not do the space's job. */
export function checkSignature({ layout, classes: seen }: StoredSpace, { inputs, classes }: Signature): void {
  const columns = new NameIndex(layout.columns.map(({ name }) => name));
  const lacking = inputs.filter((input) => columns.find(input) === undefined);
  if (lacking.length > 0) {
    throw new DockError(
      "invalid",
      `The model needs ${someOf(lacking)}, which the space's columns do not include.`,
    );
  }
  const task = classes ? "classification" : "regression";
  if (task !== layout.task) {
    throw new DockError("invalid", `This is a ${task} model, but the space is for ${layout.task}.`);
  }
  const known = new Set(seen.map(labelOf));
  if (classes && !classes.some((label) => known.has(labelOf(label)))) {
    throw new DockError(
      "invalid",
      `The model's classes (${someOf(classes)}) share none with the space's (${someOf(seen)}). Name them as the space does.`,
    );
  }
}
