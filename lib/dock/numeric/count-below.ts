/** How many of the first `length` ascending numbers are below a value. It runs too often for d3's comparators. */
export function countBelow(sorted: ArrayLike<number>, value: number, length = sorted.length): number {
  let low = 0;
  for (let high = length; low < high;) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
