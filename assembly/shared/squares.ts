function addSquare(sum: v128, x: v128, y: v128): v128 {
  const difference = f32x4.sub(x, y);
  return f32x4.add(sum, f32x4.mul(difference, difference));
}

/**
 * out[j] = start[j] + the squared distance from one point to the j-th of many, over `columns` f32 columns.
 * The point's cells lie `ownStep` bytes apart. The columns of the many are `step` bytes long: a multiple
 * of 80, as five vectors of sums stay in registers at a time.
 */
export function addSquares(
  point: usize,
  ownStep: usize,
  many: usize,
  step: usize,
  columns: i32,
  start: usize,
  out: usize,
): void {
  for (let block: usize = 0; block < step; block += 80) {
    let own = point;
    let other = many + block;
    let s0 = v128.load(start + block);
    let s1 = v128.load(start + block, 16);
    let s2 = v128.load(start + block, 32);
    let s3 = v128.load(start + block, 48);
    let s4 = v128.load(start + block, 64);
    for (let left = columns; left > 0; left--, own += ownStep, other += step) {
      const x = v128.load32_splat(own);
      s0 = addSquare(s0, x, v128.load(other));
      s1 = addSquare(s1, x, v128.load(other, 16));
      s2 = addSquare(s2, x, v128.load(other, 32));
      s3 = addSquare(s3, x, v128.load(other, 48));
      s4 = addSquare(s4, x, v128.load(other, 64));
    }
    v128.store(out + block, s0);
    v128.store(out + block, s1, 16);
    v128.store(out + block, s2, 32);
    v128.store(out + block, s3, 48);
    v128.store(out + block, s4, 64);
  }
}
