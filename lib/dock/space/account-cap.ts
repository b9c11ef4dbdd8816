import { group, rollup, sum } from "d3-array";

/** An account counts as at most this many times the other accounts' mean. */
const ACCOUNT_CAP = 3;

/** Up to `count` entries, in their order: each account's latest in turn, so that no account crowds out the rest. */
export function latestInTurn<Entry extends { account: string }>(
  entries: readonly Entry[],
  count: number,
): Entry[] {
  if (entries.length <= count) return [...entries];
  const turns = [...group(entries, ({ account }) => account).values()].flatMap((own) =>
    own
      .slice(-count)
      .reverse()
      .map((entry, turn) => ({ entry, turn })),
  );
  const taken = new Set(
    turns
      .sort((a, b) => a.turn - b.turn)
      .slice(0, count)
      .map(({ entry }) => entry),
  );
  return entries.filter((entry) => taken.has(entry));
}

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
