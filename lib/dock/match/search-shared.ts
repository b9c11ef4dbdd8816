import { sort, sum } from "d3-array";
import { Refusal } from "../refusal";
import { remembered } from "../remembered";
import { search, type SearchOptions, type SearchResult } from "../search/search";
import type { Space } from "../space/space";
import { distance, embedSpec } from "../spec/distance";
import { alignSpec, cellOf, specTable } from "../spec/points";
import type { Spec } from "../spec/spec";
import { nameKey } from "../table/names";
import { type Donors, donorsOf, Filler } from "./filler";

/** How many tasks lend their points, and among how many with near means they are sought. */
const DONORS = 6;
const MEASURED = 60;

export interface SharedSearch extends SearchResult {
  donors: Donors;
}

const knownMeans = new WeakMap<Spec, number[]>();

/** Zero for a column of categories. */
const meansOf = (spec: Spec): number[] =>
  remembered(knownMeans, spec, () =>
    spec.columns.map((_, column) => {
      const counts = (at: number): number =>
        typeof spec.points[at][column] === "number" ? spec.weights[at] : 0;
      return (
        sum(spec.points, (point, at) => counts(at) * Number(point[column])) /
          sum(spec.points.keys(), counts) || 0
      );
    }),
  );

/** The specs of the tasks that are nearest to `spec` in the space's columns at `shared`. */
function nearestIn(space: Space, spec: Spec, shared: readonly number[]): Spec[] {
  const { gamma, centres, scales } = space.epoch!.kernel;
  const columns = shared.map((at) => space.layout.columns[at]);
  const kernel = { gamma, centres: shared.map((at) => centres[at]), scales: shared.map((at) => scales[at]) };
  const means = meansOf(spec);
  const gap = (other: Spec): number =>
    sum(shared, (at, own) =>
      columns[own].role === "time" ? 0 : ((meansOf(other)[at] - means[own]) / scales[at]) ** 2,
    );
  const own = embedSpec(spec, columns, kernel);
  const near = sort(
    Array.from(space.tasks.values(), (task) => task.spec),
    gap,
  ).slice(0, MEASURED);
  return sort(near, (other) => distance(own, embedSpec(other, columns, kernel))).slice(0, DONORS);
}

/**
 * Searches with a spec that has only some of a space's columns. The tasks nearest in those columns fill in
 * the rest, which lets the search weigh trials as it does for anyone else.
 */
export function searchShared(space: Space, partial: Spec, options?: SearchOptions): SharedSearch {
  const { columns } = space.layout;
  const given = new Set(partial.columns.map(nameKey));
  const shared = [...columns.keys()].filter((at) => given.has(nameKey(columns[at].name)));
  if (!shared.some((at) => columns[at].role === "feature"))
    throw new Refusal("Match at least one of the space's columns that is not a time.");
  if (space.tasks.size === 0) throw new Refusal("This space has no model yet.");

  const spec = alignSpec(
    partial,
    shared.map((at) => columns[at]),
  );
  const donors = donorsOf(nearestIn(space, spec, shared));
  const [filled] = new Filler(donors, spec.columns).fill(specTable(spec));
  const whole = {
    ...spec,
    columns: filled.columns.map(({ name }) => name),
    types: filled.columns.map(({ type }) => type as Spec["types"][number]),
    points: spec.points.map((_, row) => filled.columns.map((column) => cellOf(column, column.values[row]))),
  };
  const result = search(space, alignSpec(whole, columns), options);
  // Trials had every column, so their figures would flatter a table that lacks some.
  const matches = result.matches.map((match) =>
    shared.length < columns.length ? { ...match, expected: null } : match,
  );
  return {
    ...result,
    matches,
    misfit: result.misfit.filter(({ column }) => spec.columns.includes(column)),
    donors,
  };
}
