import { linkRequests, linkTable } from "../match/mapping";
import { boundInputs, categoryCode } from "../model/inputs";
import type { Predictor } from "../model/predictor";
import { findColumn } from "../table/columns";
import { quoted } from "../table/names";
import type { ColumnRequest } from "../table/options";
import { type Bundle, mergeRequests, type OpenModel, requestsOf } from "./bundle";

export interface Run {
  /** How to read the file. */
  readonly columns: ColumnRequest[];
  readonly predictor: Predictor;
  /** After the last batch: a category of each column that a model does not know, since a misspelling would pass in silence. */
  notes(): string[];
}

interface Prepared {
  parts: readonly Pick<OpenModel, "model" | "signature" | "dates">[];
  predictor: Predictor;
  bundle?: Bundle;
}

/** The table's columns that a model or a bundle reads. */
export function columnsRead({ parts, bundle }: Omit<Prepared, "predictor">): ColumnRequest[] {
  const own = bundle?.head?.columns ?? [];
  return mergeRequests([
    ...(bundle?.mapping ? linkRequests(bundle.mapping.links) : requestsOf(parts)),
    ...own,
  ]);
}

/** Makes a model, or an open bundle, ready for a whole file. */
export function prepareRun({ parts, predictor, bundle }: Prepared): Run {
  const links = bundle?.mapping?.links.filter(({ type }) => type === "category");
  const unseen = new Map<string, string>();
  return {
    columns: columnsRead({ parts, bundle }),
    predictor: {
      signature: predictor.signature,
      predict(table) {
        const seen = links ? linkTable(table, links) : table;
        for (const { model, signature } of parts)
          boundInputs(model, signature).forEach(({ categories }, at) => {
            const { name = "", labels = [] } = findColumn(seen, signature.inputs[at]) ?? {};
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
