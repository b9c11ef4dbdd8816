import { rollup, sum } from "d3-array";

/** An account counts as at most this many times the other accounts' mean. */
const ACCOUNT_CAP = 3;

/** The weights, scaled down for any account whose total is above its cap. */
export function capByAccount(entries: readonly { account: string; weight: number }[]): number[] {
  const totals = rollup(
    entries,
    (own) => sum(own, ({ weight }) => weight),
    ({ account }) => account,
  );
  const all = sum(totals.values());
  return entries.map(({ account, weight }) => {
    const own = totals.get(account)!;
    return weight > 0 && all > own
      ? weight * Math.min(1, (ACCOUNT_CAP * (all - own)) / (totals.size - 1) / own)
      : weight;
  });
}
