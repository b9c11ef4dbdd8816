import { boundInputs, categoryCode } from "../model/inputs";
import type { Predictor } from "../model/predictor";
import { requireColumn } from "../table/columns";
import { quoted } from "../table/names";
import type { ColumnRequest } from "../table/options";
import { type OpenModel, requestsOf } from "./bundle";

export interface Run {
  /** How to read the file. */
  readonly columns: ColumnRequest[];
  readonly predictor: Predictor;
  /** After the last batch: a category of each column that a model does not know, since a misspelling would pass in silence. */
  notes(): string[];
}

/** Makes a model, or an open bundle, ready for a whole file. */
export function prepareRun({
  parts,
  predictor,
}: {
  parts: readonly Pick<OpenModel, "model" | "signature" | "dates">[];
  predictor: Predictor;
}): Run {
  const unseen = new Map<string, string>();
  return {
    columns: requestsOf(parts),
    predictor: {
      signature: predictor.signature,
      predict(table) {
        for (const { model, signature } of parts)
          boundInputs(model, signature).forEach(({ categories }, at) => {
            const { name, labels } = requireColumn(table, signature.inputs[at]);
            const label = categories && labels.find((label) => categoryCode(categories, label) === undefined);
            if (label) unseen.set(name, label);
          });
        return predictor.predict(table);
      },
    },
    notes: () =>
      [...unseen].map(
        ([column, label]) =>
          `Column ${quoted(column)} has categories that the model never saw, such as ${quoted(label)}.`,
      ),
  };
}
