import { randomNormal } from "d3-random";
import { seededRandom } from "../../lib/dock/random";
import { specTable } from "../../lib/dock/spec/points";

/** A table and its space's columns, from rows of numbers, strings and nulls. Columns are named c0, c1, … */
export function tableOf(rows, time = []) {
  const columns = rows[0].map((_, at) => ({
    name: `c${at}`,
    type: rows.some((row) => typeof row[at] === "string") ? "category" : "number",
    role: time.includes(at) ? "time" : "feature",
  }));
  const shape = { columns: columns.map(({ name }) => name), types: columns.map(({ type }) => type) };
  return { table: specTable({ ...shape, points: rows }), columns, shape };
}

/** `make` gets a uniform and a normal source, and the row's number. */
export function drawRows(count, make, seed = 1) {
  const uniform = seededRandom(seed);
  const normal = randomNormal.source(uniform)();
  return Array.from({ length: count }, (_, row) => make({ uniform, normal, row }));
}

/** The kernel as docs/specs.md defines it, between two rows of cells. */
export function slowKernel(a, b, columns, { gamma, centres, scales }) {
  let squared = 0;
  columns.forEach(({ type, role }, at) => {
    if (role === "time" || a[at] === b[at]) return;
    if (type === "category") squared += 2;
    else
      squared +=
        (((a[at] ?? centres[at]) - (b[at] ?? centres[at])) / scales[at]) ** 2 +
        Number(a[at] === null || b[at] === null);
  });
  return Math.exp(-gamma * squared);
}

export function slowProduct(a, b, columns, kernel) {
  let total = 0;
  a.points.forEach((x, i) =>
    b.points.forEach((y, j) => (total += a.weights[i] * b.weights[j] * slowKernel(x, y, columns, kernel))),
  );
  return total;
}
