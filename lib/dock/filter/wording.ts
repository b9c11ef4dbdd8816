import type { LossName } from "../space/settings";

const count = new Intl.NumberFormat("en");

export const formatCount = (value: number): string => count.format(value);

/** "1 task", "1,200 tasks". */
export const counted = (value: number, noun: string, plural = `${noun}s`): string =>
  `${formatCount(value)} ${value === 1 ? noun : plural}`;

/** "a, b and c". */
export const listed = (names: readonly string[]): string => new Intl.ListFormat("en-GB").format(names);

/** A figure to a few significant digits, as a percentage where the loss is a share of something. */
export function formatLoss(value: number, loss?: LossName, digits = 3): string {
  return new Intl.NumberFormat("en", {
    style: loss === "error-rate" || loss === "relative-rmse" ? "percent" : "decimal",
    notation: value !== 0 && Math.abs(value) < 1e-5 ? "scientific" : "standard",
    maximumSignificantDigits: digits,
  }).format(value);
}

/** A figure and its limit, with enough digits that one above the limit never reads as equal to it. */
export function formatAgainst(value: number, limit: number, loss?: LossName): [value: string, limit: string] {
  const write = (digits: number): [string, string] => [
    formatLoss(value, loss, digits),
    formatLoss(limit, loss, digits),
  ];
  let digits = 3;
  while (value > limit && digits < 17 && write(digits)[0] === write(digits)[1]) digits++;
  return write(digits);
}
