/** How many of the nearest points lend a row their values, each in turn. */
export const DRAWS = 8;

/** Nearest first, and of equally near points the earlier. Along an `unordered` axis all other places are equally far. */
export function nearestPoints(
  place: Float64Array,
  others: readonly Float64Array[],
  pulls: Float64Array,
  unordered: Uint8Array,
): Int32Array {
  const points = new Int32Array(DRAWS);
  const squares = new Float64Array(DRAWS).fill(Infinity);
  for (let point = 0; point < others.length; point++) {
    const other = others[point];
    const bound = squares[DRAWS - 1];
    let square = 0;
    for (let axis = 0; axis < pulls.length && square < bound; axis++) {
      const gap = place[axis] - other[axis];
      square += pulls[axis] * (unordered[axis] ? (gap === 0 ? 0 : 2) : gap * gap);
    }
    if (!(square < bound)) continue;
    let at = DRAWS - 1;
    for (; at > 0 && square < squares[at - 1]; at--) {
      points[at] = points[at - 1];
      squares[at] = squares[at - 1];
    }
    points[at] = point;
    squares[at] = square;
  }
  return points;
}
