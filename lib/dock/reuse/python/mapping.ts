import { fillerOf, type Mapping } from "../../match/mapped";
import { DRAWS } from "../../match/nearest";
import { cellOf } from "../../spec/points";
import { cellText } from "../../table/label";
import { PROBABILITY_FLOOR } from "../adapter";
import { type Head, outputName } from "../head";
import { type Literal, literal } from "./literal";

const record = (fields: Record<string, Literal>): Literal => new Map(Object.entries(fields));
const lines = (items: Literal[]): string => `[\n${items.map((item) => `    ${literal(item)},\n`).join("")}]`;

/** Python for `mapped(table)`, as `mappedBy` works. */
export function mappingScript(mapping: Mapping): string {
  const { axes, gaps, places } = fillerOf(mapping);
  const links = mapping.links.map((link) => record(link));
  const axisEntries = axes.map(({ column: { name, type, labels }, ...axis }) =>
    record({ column: name, labels: type === "category" ? labels : null, ...axis }),
  );
  const gapEntries = gaps.map(({ column, slopes, range }) =>
    record({
      column: column.name,
      slopes: slopes && [...slopes],
      range: slopes && range,
      values: Array.from(column.values, (value, row) =>
        column.type === "date" ? cellText(column, row) : cellOf(column, value),
      ),
    }),
  );
  return `
# The models' columns from yours.
LINKS = ${lines(links)}
# Those that you lack are lent by the ${DRAWS} spec points that are nearest along these axes.
AXES = ${lines(axisEntries)}
GAPS = ${lines(gapEntries)}
PLACES = np.array(${literal(gaps.length > 0 ? places.map((place) => [...place]) : [])}, dtype=float)


def linked(table, link):
    column = find(table, link["from"])
    if link["labels"] is not None:
        names = {label(own): other for own, other in link["labels"]}
        column = column.astype(object).map(lambda cell: names.get(label(cell), cell))
    if link["type"] != "number":
        return column.to_numpy()
    values = numbers(column, False)
    if (link["scale"], link["offset"]) == (1, 0):
        return values
    return np.array([float(f"{value:.12g}") for value in values * link["scale"] + link["offset"]])


def along(table, axis):
    column = table[axis["column"]]
    if axis["labels"] is not None:
        return np.nan_to_num(codes(column, axis["labels"]), nan=-1)
    return np.nan_to_num((column.to_numpy(dtype=float) - axis["centre"]) / axis["scale"]).clip(-1e6, 1e6)


def nearest(place):
    squares = np.zeros(len(PLACES))
    for axis, gap in zip(AXES, (place - PLACES).T):
        squares += axis["pull"] * (gap * gap if axis["labels"] is None else 2 * (gap != 0))
    return squares.argsort(kind="stable")[:${DRAWS}]


def lent(gap, places, points):
    if gap["slopes"] is None:
        return np.array(gap["values"], dtype=object)[points]
    moves = places @ gap["slopes"] - PLACES[points] @ gap["slopes"]
    return (np.array(gap["values"], dtype=float)[points] + moves).clip(*gap["range"])


def mapped(table):
    table = pd.DataFrame({link["column"]: linked(table, link) for link in LINKS})
    if not GAPS:
        return combined(table)
    places = np.array([along(table, axis) for axis in AXES]).reshape(len(AXES), len(table)).T
    draws = np.array([nearest(place) for place in places]).T
    filled = [pd.DataFrame({gap["column"]: lent(gap, places, points) for gap in GAPS}) for points in draws]
    return np.mean([combined(table.join(added)) for added in filled], axis=0)
`;
}

/** Python for `headed(table)`, as `headedBy` works. `base` is the function that gives the models' `width` outputs. */
export function headScript(
  { classes, terms, weights }: Head,
  base: string,
  width: number,
  hasTrees: boolean,
): string {
  const outputs =
    width === 0 ? "[]" : width === 1 ? `${base}(table).T` : `np.log(${base}(table) + ${PROBABILITY_FLOOR}).T`;
  const names = literal(Array.from({ length: width }, (_, at) => outputName(at)));
  const rest = `outputs(TREES, table.assign(**dict(zip(${names}, given))), TREES["classes"])`;
  return `
# A linear model on the models' outputs and your own columns.
TERMS = ${lines(terms.map((term) => record(term)))}
WEIGHTS = np.array(${literal(weights)})


def term_values(table, term):
    column = find(table, term["column"])
    if "label" in term:
        return codes(column, [term["label"]]) == 0
    return np.nan_to_num(numbers(column, False).clip(term["low"], term["high"]), nan=term["missing"])


def headed(table):
    given = list(${outputs})
    features = [np.ones(len(table)), *given, *(term_values(table, term) for term in TERMS)]
    scores = np.column_stack(features) @ WEIGHTS.T${hasTrees ? `\n    scores += ${classes ? `np.log(${rest})` : rest}` : ""}
    return ${classes ? "softmax(scores)" : "scores"}
`;
}
