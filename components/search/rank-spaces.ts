import { sort } from "d3-array";
import type { SpaceOption } from "@/components/space/space-option";
import { countPresent } from "@/components/table/match-columns";
import { nameKey } from "@/lib/dock/table/names";

/** The spaces whose columns a table has, those that use more of it first. */
export function rankSpaces(spaces: SpaceOption[], names: readonly string[]): SpaceOption[] {
  const keys = new Set(names.map(nameKey));
  const fitting = spaces.filter(({ layout: { columns } }) => countPresent(columns, keys) === columns.length);
  return sort(fitting, ({ layout }) => -layout.columns.length);
}
