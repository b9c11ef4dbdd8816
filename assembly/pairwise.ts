// Inner products and squared distances between two runs of f32 vectors, each `bytes` long: a multiple of 16.
export const heapBase: usize = __heap_base;

/** The type parameter picks the sum: u8 for products, u16 for squared differences. */
function addTerm<Kind>(sum: v128, x: v128, y: v128): v128 {
  if (sizeof<Kind>() === 1) return f32x4.add(sum, f32x4.mul(x, y));
  const difference = f32x4.sub(x, y);
  return f32x4.add(sum, f32x4.mul(difference, difference));
}

/** The sums of neighbouring lanes: a's, then b's. */
function addLanes(a: v128, b: v128): v128 {
  return f32x4.add(f32x4.shuffle(a, b, 0, 2, 4, 6), f32x4.shuffle(a, b, 1, 3, 5, 7));
}

/** Takes b's vectors four at a time, so there must be room for a multiple of four of them, and of results. */
function allPairs<Kind>(a: usize, aCount: usize, b: usize, bCount: usize, bytes: usize, out: usize): void {
  for (const last = a + aCount * bytes; a < last; a += bytes) {
    for (let four = b, end = b + bCount * bytes; four < end; four += 4 * bytes, out += 16) {
      let s0 = f32x4.splat(0);
      let s1 = s0;
      let s2 = s0;
      let s3 = s0;
      for (let own = a, other = four, stop = a + bytes; own < stop; own += 16, other += 16) {
        const x = v128.load(own);
        s0 = addTerm<Kind>(s0, x, v128.load(other));
        s1 = addTerm<Kind>(s1, x, v128.load(other + bytes));
        s2 = addTerm<Kind>(s2, x, v128.load(other + 2 * bytes));
        s3 = addTerm<Kind>(s3, x, v128.load(other + 3 * bytes));
      }
      v128.store(out, addLanes(addLanes(s0, s1), addLanes(s2, s3)));
    }
  }
}

export function products(a: usize, aCount: usize, b: usize, bCount: usize, bytes: usize, out: usize): void {
  allPairs<u8>(a, aCount, b, bCount, bytes, out);
}

export function gaps(a: usize, aCount: usize, b: usize, bCount: usize, bytes: usize, out: usize): void {
  allPairs<u16>(a, aCount, b, bCount, bytes, out);
}

/**
 * matrix += Σ weight × v vᵀ in f64, over the vectors up to `end`, each `size` long and followed by its weight.
 * It works on the lower triangle two cells at a time, and so spoils some of the upper one and a cell past the end.
 */
export function addOuters(matrix: usize, size: usize, vectors: usize, end: usize): void {
  const bytes: usize = 8 * size;
  for (; vectors < end; vectors += bytes + 8) {
    const weight = v128.load64_splat(vectors + bytes);
    for (let own: usize = 0, row = matrix; own < bytes; own += 8, row += bytes) {
      const factor = f64x2.mul(weight, v128.load64_splat(vectors + own));
      for (let at: usize = 0; at <= own; at += 16)
        v128.store(row + at, f64x2.add(v128.load(row + at), f64x2.mul(factor, v128.load(vectors + at))));
    }
  }
}
