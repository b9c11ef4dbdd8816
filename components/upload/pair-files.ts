import { greatest } from "d3-array";
import type { Source } from "@/components/worker/open-files";

/** A file's name without its extension. */
export const stemOf = ({ name }: Pick<File, "name">): string => name.replace(/(?<=.)\.[^.]+$/, "");

const wordsOf = ({ file }: Source): string[] =>
  stemOf(file)
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** Above 0 when one name's words begin the other's; more for more words, and most for the same name. */
function likeness(first: Source, second: Source): number {
  const [shorter, longer] = [wordsOf(first), wordsOf(second)].sort((a, b) => a.length - b.length);
  if (!shorter.every((word, at) => word === longer[at])) return 0;
  return shorter.length + (shorter.length === longer.length ? 0.5 : 0);
}

/**
 * The table that goes with a model, by their names: north.txt takes north.csv or north-train.csv.
 * A lone table that is named after no model goes with all. When in doubt there is none, since a wrong table makes a wrong spec.
 */
export function tableFor(model: Source, models: Source[], tables: Source[]): Source | undefined {
  const named = (table: Source): boolean => models.some((any) => likeness(any, table) > 0);
  if (tables.length === 1 && !named(tables[0])) return tables[0];
  const free = tables.filter((table) =>
    models.every((any) => likeness(any, table) <= likeness(model, table)),
  );
  const best = greatest(free, (table) => likeness(model, table));
  const equals = free.filter((table) => likeness(model, table) === likeness(model, best!));
  return best && likeness(model, best) > 0 && equals.length === 1 ? best : undefined;
}
