/** Columns of one length as rows. They share a buffer, since an allocation for each would cost more than their use. */
export function rowsOf(columns: readonly Float64Array[], count = columns[0].length): Float64Array[] {
  const { length } = columns;
  const cells = new Float64Array(count * length);
  columns.forEach((values, at) => {
    for (let row = 0; row < count; row++) cells[row * length + at] = values[row];
  });
  return Array.from({ length: count }, (_, row) => cells.subarray(row * length, (row + 1) * length));
}
