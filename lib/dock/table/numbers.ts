export type DecimalMark = "." | ",";

const EXACT_DIGITS = 15;
const POWERS_OF_TEN = Float64Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));
const PLAIN = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?$/;

/** What `Number` gives for a number as programs write it (-12.5, 1e-7), and NaN for any other text. */
export function plainNumber(text: string): number {
  const negative = text.charCodeAt(0) === 45;
  let whole = 0;
  let digits = 0;
  let point = -1;
  for (let at = negative ? 1 : 0; at < text.length; at++) {
    const digit = text.charCodeAt(at) - 48;
    if (digit >= 0 && digit <= 9 && digits < EXACT_DIGITS) {
      whole = whole * 10 + digit;
      digits++;
    } else if (digit === -2 && point < 0) point = digits;
    else return PLAIN.test(text) ? Number(text) : NaN;
  }
  if (digits === 0) return NaN;
  // Both operands are exact, so the quotient is correctly rounded (Clinger, 1990).
  const value = point < 0 ? whole : whole / POWERS_OF_TEN[digits - point];
  return negative ? -value : value;
}
