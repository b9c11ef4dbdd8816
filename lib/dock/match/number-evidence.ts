import { greatest, mean, sum } from "d3-array";
import { dot } from "../numeric/linear";
import { LOG_PEAK, logDensity, logSum } from "./density";
import type { Outline } from "./outline";
import type { Conversion } from "./units";

/** A space's column of numbers, and how far its tasks stray from their pool in each respect. */
export interface Reference {
  pool: Outline;
  widths: Record<"centre" | "spread" | "ratio" | "shape" | "ties" | "codes", number>;
}

/** The chances of a change of units that is in no table: a factor alone, and a factor with an offset. */
const UNLISTED = { scale: 0.1, affine: 0.04 };
/** How far unrelated columns are apart: in shape, in ties, in their codes' shares, and over how many factors of e their spreads range. */
const UNRELATED = { shape: 0.4, ties: 1.3, codes: 0.5, spreads: 8 };
const FEW_LEVELS = 32;

const shapeGap = (a: Outline, b: Outline): number =>
  a.shape.reduce((total, value, at) => total + Math.abs(value - b.shape[at]), 0) / a.shape.length;
/** The Hellinger distance between two columns' shares of each code, which asks for no order among the codes. */
function codeGap(a: Outline, b: Outline): number {
  if (Math.max(a.levels.length, b.levels.length) > FEW_LEVELS) return 1;
  const common = sum(a.levels, (level, at) =>
    Math.sqrt(a.shares[at] * (b.shares[b.levels.indexOf(level)] ?? 0)),
  );
  return Math.sqrt(Math.max(0, 1 - common));
}
/** A factor leaves this as it is. */
const ratioOf = ({ centre, spread }: Outline): number => Math.asinh(centre / spread);

export function referenceOf(pool: Outline, tasks: readonly Outline[]): Reference {
  const varied = tasks.filter(({ spread }) => spread > 0);
  // A few tasks say little of how much data differ.
  const doubt = 1 + 3 / (1 + varied.length);
  const width = (least: number, gap: (task: Outline) => number): number =>
    Math.hypot(least * doubt, mean(varied, (task) => Math.abs(gap(task))) ?? 0);
  return {
    pool,
    widths: {
      centre: width(0.12, ({ centre }) => (centre - pool.centre) / pool.spread),
      spread: width(0.09, ({ spread }) => Math.log(spread / pool.spread)),
      ratio: width(0.1, (task) => ratioOf(task) - ratioOf(pool)),
      shape: width(0.04, (task) => shapeGap(task, pool) / 1.3),
      ties: width(0.2, ({ ties }) => ties - pool.ties),
      codes: width(0.04, (task) => codeGap(task, pool) / 1.3),
    },
  };
}

export interface NumberEvidence {
  /** The log odds that the values lend to the two being one column. */
  evidence: number;
  /** The likeliest change of units. It is `estimated` when it is only what makes the two distributions agree. */
  change: Omit<Conversion, "chance"> & { estimated: boolean };
}

/** Where either never varies, all that can be asked is whether the values are in the space's range. */
function constantEvidence(
  own: Outline,
  { levels }: Outline,
  conversions: readonly Conversion[],
): NumberEvidence {
  const fits = ({ scale, offset }: Conversion): boolean =>
    own.centre * scale + offset >= levels[0] - 1e-9 && own.centre * scale + offset <= levels.at(-1)! + 1e-9;
  const best = greatest(conversions, (conversion) => conversion.chance * (fits(conversion) ? 1 : 0.1))!;
  const known = levels.length <= FEW_LEVELS && own.levels.every((level) => levels.includes(level));
  return { evidence: known ? 0 : fits(best) ? -3 : -5, change: { ...best, estimated: false } };
}

/** `noise` is above 1 for a user's spec of few points. */
export function numberEvidence(
  own: Outline,
  { pool, widths }: Reference,
  conversions: readonly Conversion[],
  noise: number,
): NumberEvidence {
  if (own.spread === 0 || pool.spread === 0) return constantEvidence(own, pool, conversions);
  const against = (gap: number, width: number, unrelated: number, dimensions?: number): number =>
    logDensity(gap, Math.min(unrelated, width * noise), dimensions) - logDensity(gap, unrelated, dimensions);
  const form =
    against(shapeGap(own, pool), widths.shape, UNRELATED.shape, 2) +
    against(own.ties - pool.ties, widths.ties, UNRELATED.ties);

  // Each way to convert predicts the user's ratio and spread, and is held against how columns are in general.
  const ratio = ratioOf(own);
  const usualRatio = logDensity(ratio - 1.2, 0.8);
  const usualPlace = usualRatio - Math.log(Math.cosh(ratio)) - LOG_PEAK - Math.log(UNRELATED.spreads);
  const coded = own.whole && pool.whole && Math.max(own.levels.length, pool.levels.length) <= FEW_LEVELS;
  const placed = (scale: number, offset: number): number => {
    const centre = logDensity(
      (own.centre * scale + offset - pool.centre) / pool.spread,
      widths.centre * noise,
    );
    const spread = logDensity(Math.log((own.spread * scale) / pool.spread), widths.spread * noise);
    return centre + spread - usualPlace;
  };
  const asItIs = (): number => {
    if (!coded) return form + placed(1, 0) + (own.whole === pool.whole ? 0.3 : -1.5);
    const strange = sum(own.levels, (level, at) => (pool.levels.includes(level) ? 0 : own.shares[at]));
    // Flags and small codes are everywhere, so having the same ones says little.
    const rarity = Math.log(own.levels.length) / 2;
    return (
      against(codeGap(own, pool), widths.codes, UNRELATED.codes, 3) + rarity - 10 * Math.min(0.3, strange)
    );
  };
  const factor =
    Math.abs(ratioOf(pool)) > 1 && ratio * ratioOf(pool) > 0
      ? pool.centre / own.centre
      : Math.abs(dot(own.slices, pool.slices)) / dot(own.slices, own.slices) || 1;
  const stretch = pool.spread / own.spread;
  // Codes are seldom rescaled, though they may start from 1 and not 0.
  const rescaled = form + (pool.whole && pool.levels.length <= 16 ? -2 : 0);
  const shift = pool.levels[0] - own.levels[0];
  const shifted = coded && Math.abs(shift) === 1 && own.levels.length === pool.levels.length;
  const ways = [
    ...conversions.map(({ chance, scale, offset, name }) => ({
      change: { scale, offset, name, estimated: false },
      log: Math.log(chance) + (scale === 1 && offset === 0 ? asItIs() : placed(scale, offset) + rescaled),
    })),
    {
      change: { scale: rounded(factor), offset: 0, name: null, estimated: true },
      log:
        Math.log(UNLISTED.scale) +
        rescaled +
        logDensity(ratio - ratioOf(pool), widths.ratio * noise) -
        usualRatio,
    },
    {
      change: { ...affine(stretch, own, pool), name: null, estimated: true },
      log: Math.log(UNLISTED.affine) + rescaled,
    },
    {
      change: { scale: 1, offset: shift, name: null, estimated: true },
      log: shifted ? form + Math.log(UNLISTED.scale * own.levels.length) : -Infinity,
    },
  ];
  return {
    evidence: logSum(ways.map(({ log }) => log)),
    change: greatest(ways, ({ log }) => log)!.change,
  };
}

const rounded = (value: number): number => Number(value.toPrecision(4));

function affine(stretch: number, own: Outline, pool: Outline): Pick<Conversion, "scale" | "offset"> {
  const scale = rounded(stretch);
  return { scale, offset: Number((pool.centre - scale * own.centre).toPrecision(6)) };
}
