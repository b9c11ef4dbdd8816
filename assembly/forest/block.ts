// A function's type parameter is the block's size: u8 for one vector of 128 rows, u32 for four.
// In a bitset of B bytes, row r is bit r / B of byte r % B, the order in which `transpose` gives rows back.

/** The bytes in a bitset of four vectors. */
export const WIDEST: usize = 64;

/** The bitset of each condition. */
export let conditions: usize;
/** For each leaf of the current tree, the rows that reach it or a leaf to its right. */
export let tails: usize;
export let rows: usize;

export function setBlock(conditionSets: usize, tailSets: usize, rowCount: usize): void {
  conditions = (conditionSets + WIDEST - 1) & ~(WIDEST - 1);
  tails = (tailSets + WIDEST - 1) & ~(WIDEST - 1);
  rows = rowCount;
}
