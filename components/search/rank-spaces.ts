import type { SpaceOption } from "@/components/space/space-option";
import { countPresent } from "@/components/table/match-columns";
import { nameKey } from "@/lib/dock/table/names";

export interface RankedSpace {
  space: SpaceOption;
  /** How many of its columns the table lacks. */
  lacking: number;
}

/** Spaces that the table lacks nothing of are all listed, and at most this many others. */
const NEAR_MISSES = 3;

/** The spaces whose columns a table has, those that use more of it first; then the nearest others, and `wanted`. */
export function rankSpaces(
  spaces: SpaceOption[],
  names: readonly string[],
  wanted: string | null,
): RankedSpace[] {
  const keys = new Set(names.map(nameKey));
  const ranked = spaces
    .map((space) => {
      const present = countPresent(space.layout.columns, keys);
      return { space, present, lacking: space.layout.columns.length - present };
    })
    .sort(
      (a, b) => Math.sign(a.lacking) - Math.sign(b.lacking) || b.present - a.present || a.lacking - b.lacking,
    );
  const fitting = ranked.filter(({ lacking }) => lacking === 0).length;
  return ranked.filter(
    ({ space, present }, at) => (present > 0 && at < fitting + NEAR_MISSES) || space.name === wanted,
  );
}
