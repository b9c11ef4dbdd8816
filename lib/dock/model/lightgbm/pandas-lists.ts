import { range } from "d3-array";

/** What a file shows of one input. */
export interface InputFacts {
  /** LightGBM was told that it is a category. */
  categorical: boolean;
  /** Its largest code. Null if it was left unused, and NaN if its values cannot be codes. */
  topCode: number | null;
}

/** How unlikely it is that a list of that length belongs to the input. */
function costOfList({ categorical, topCode }: InputFacts, length: number): number {
  if (topCode === null) return categorical ? 0 : 2;
  if (!(topCode < length)) return Infinity;
  return topCode < length - 1 ? 2 : categorical ? 0 : 1;
}

const costOfNone = ({ categorical }: InputFacts): number => Number(categorical);

/**
 * `pandas_categorical` lists the categories of some columns, in order, without saying which columns. An ordered
 * category counts as a number, and a declared one may have no list. So align the two sequences, and give
 * each input the lists (null for none) that it has in the likeliest alignments. Null if there is none.
 */
export function alignLists(
  inputs: readonly InputFacts[],
  lengths: readonly number[],
): (number | null)[][] | null {
  if (lengths.length > inputs.length) return null;
  const before = leastCosts(inputs, lengths);
  const after = leastCosts(inputs.toReversed(), lengths.toReversed());
  const least = before[inputs.length][lengths.length];
  if (least === Infinity) return null;
  return inputs.map((input, at) => {
    const rest = (listsUsed: number): number => after[inputs.length - at - 1][lengths.length - listsUsed];
    const lists = range(lengths.length).filter(
      (list) => before[at][list] + costOfList(input, lengths[list]) + rest(list + 1) === least,
    );
    const mayHaveNone = before[at].some(
      (cost, listsUsed) => cost + costOfNone(input) + rest(listsUsed) === least,
    );
    return mayHaveNone ? [...lists, null] : lists;
  });
}

/** `[i][l]` is the least cost of giving the first l lists to the first i inputs. */
function leastCosts(inputs: readonly InputFacts[], lengths: readonly number[]): number[][] {
  const costs = [[0, ...lengths.map(() => Infinity)]];
  for (const input of inputs) {
    const last = costs[costs.length - 1];
    const withList = (used: number): number =>
      used > 0 ? last[used - 1] + costOfList(input, lengths[used - 1]) : Infinity;
    costs.push(last.map((cost, used) => Math.min(cost + costOfNone(input), withList(used))));
  }
  return costs;
}
