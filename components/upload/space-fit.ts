import type { SpaceOption } from "@/components/space/space-option";
import { countPresent, matchColumns } from "@/components/table/match-columns";
import type { ModelSummary } from "@/components/worker/workbench";
import { obstaclesTo } from "@/lib/dock/model/space-rules";
import type { SpaceColumn } from "@/lib/dock/space/layout";
import { nameKey } from "@/lib/dock/table/names";
import type { Plan } from "./plan";

export interface SpaceFit {
  /** The space's columns, by the table's names for them. */
  columns: Map<string, SpaceColumn>;
  /** Why the upload cannot go there. */
  obstacles: string[];
}

export function fitSpace({ layout }: SpaceOption, model: ModelSummary, plan: Plan): SpaceFit {
  const { found, missing } = matchColumns(
    layout.columns.map(({ name }) => name),
    [...plan.roles.keys()],
  );
  const columns = new Map(
    found.flatMap((name, at) => (name === undefined ? [] : [[name, layout.columns[at]]])),
  );
  return { columns, obstacles: [...obstaclesTo(layout, model, plan), ...missing] };
}

export const sameTarget = ({ layout }: SpaceOption, { target }: Plan): boolean =>
  target !== undefined && nameKey(target) === nameKey(layout.target);

/** The first space that has the table's target and can take the model. */
export function suggestSpace(
  spaces: SpaceOption[],
  model: ModelSummary,
  plan: Plan,
): SpaceOption | undefined {
  const keys = new Set([...plan.roles.keys()].map(nameKey));
  return spaces.find(
    (space) =>
      sameTarget(space, plan) &&
      countPresent(space.layout.columns, keys) === space.layout.columns.length &&
      fitSpace(space, model, plan).obstacles.length === 0,
  );
}
