import { sum, transpose } from "d3-array";
import { z } from "zod";
import { Refusal } from "../refusal";
import { MAX_COLUMNS } from "../space/layout";
import { columnAs } from "../table/columns";
import { quoted } from "../table/names";
import { plainNumber } from "../table/numbers";
import { takeRows } from "../table/rows";
import { buildSpec } from "./build";
import { PAPER_GAMMA } from "./fit";
import { specTable } from "./points";
import { MAX_POINTS, type Spec } from "./spec";

const TYPE = "RKMETableSpecification";
/** The package's solver leaves weights a little below 0. More than this share was meant, and is no distribution. */
const NEGATIVE_SHARE = 0.01;
/** Too many points are sketched again, from this many draws. */
const DRAWS = 20_000;

/** The table specification of the Python `learnware` package. Its older files have no type. */
export const learnwareSpecSchema = z.object({
  type: z.enum([TYPE, "RKMEStatSpecification"], "only a table's specification can be read").optional(),
  z: z.array(z.array(z.number()).min(1).max(MAX_COLUMNS)).min(1),
  beta: z.array(z.number()),
  gamma: z.number().optional(),
  num_points: z.int().positive().nullish(),
});
export type LearnwareSpec = z.infer<typeof learnwareSpecSchema>;

/** A Python spec names no columns, so a page can catch this and ask for `count` names. */
export class ColumnNamesNeeded extends Refusal {
  constructor(
    readonly count: number,
    given: number,
  ) {
    super(
      given === 0
        ? `A spec from the Python learnware package has no column names. Give the names of its ${count} columns, in order.`
        : `The spec has ${count} columns, but ${given} names were given.`,
    );
  }
}

/** The package does not keep its weights on the simplex: one of its own samples adds up to 0.01. */
function ontoSimplex(beta: readonly number[]): number[] {
  const positive = beta.map((weight) => Math.max(0, weight));
  const total = sum(positive);
  if (!(total > 0 && Number.isFinite(total)) || total - sum(beta) > NEGATIVE_SHARE * total) {
    throw new Refusal(
      "The spec's weights (beta) are negative or all zero. Generate it again with nonnegative_beta=True.",
    );
  }
  return positive.map((weight) => weight / total);
}

function withFewerPoints(spec: Spec): Spec {
  const drawn: number[] = [];
  let passed = 0;
  spec.weights.forEach((weight, point) => {
    passed += weight;
    while (drawn.length + 0.5 < passed * DRAWS) drawn.push(point);
  });
  const columns = spec.columns.map((name) => ({ name, type: "number", role: "feature" }) as const);
  return { ...buildSpec(takeRows(specTable(spec), drawn), { columns }), rows: spec.rows };
}

/** Its γ is dropped: the points are in the data's own units, and each space has its own kernel. */
export function fromLearnwareSpec(
  { z: points, beta, num_points }: LearnwareSpec,
  names: readonly string[],
): Spec {
  const width = points[0].length;
  if (points.some((point) => point.length !== width))
    throw new Refusal("The spec's points (z) are not all of one length.");
  if (beta.length !== points.length)
    throw new Refusal(`The spec has ${points.length} points (z) but ${beta.length} weights (beta).`);
  if (names.length !== width) throw new ColumnNamesNeeded(width, names.length);
  const spec: Spec = {
    version: 1,
    columns: [...names],
    types: names.map(() => "number"),
    points,
    weights: ontoSimplex(beta),
    rows: num_points ?? points.length,
    represented: 1,
  };
  return points.length > MAX_POINTS ? withFewerPoints(spec) : spec;
}

/** That format holds only numbers, so a missing value becomes its column's mean, as in the package. */
export function toLearnwareSpec(spec: Spec): LearnwareSpec {
  const columns = specTable(spec).columns.map((column) => {
    if (column.labels.some((label) => Number.isNaN(plainNumber(label)))) {
      throw new Refusal(
        `The Python package's specs hold only numbers, but ${quoted(column.name)} holds named categories. Encode it as your model does, or leave it out.`,
      );
    }
    const { values } = columnAs(column, "number");
    const present = sum(spec.weights, (weight, point) => (Number.isNaN(values[point]) ? 0 : weight));
    const filler = sum(spec.weights, (weight, point) => weight * values[point]) / present || 0;
    return Array.from(values, (value) => (Number.isNaN(value) ? filler : value));
  });
  return { z: transpose(columns), beta: spec.weights, gamma: PAPER_GAMMA, num_points: spec.rows, type: TYPE };
}
