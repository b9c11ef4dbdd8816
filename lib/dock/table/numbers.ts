export type DecimalMark = "." | ",";

const EXACT_DIGITS = 15;
const POWERS_OF_TEN = Float64Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));
const PLAIN = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?$/;

/** What `Number` gives for a number as programs write it (-12.5, 1e-7), and NaN for any other text. */
export function plainNumber(text: string, mark: DecimalMark = "."): number {
  // Character codes, counted from that of "0".
  const markDigit = mark === "." ? -2 : -4;
  const negative = text.charCodeAt(0) === 45;
  let whole = 0;
  let digits = 0;
  let point = -1;
  for (let at = negative ? 1 : 0; at < text.length; at++) {
    const digit = text.charCodeAt(at) - 48;
    if (digit >= 0 && digit <= 9 && digits < EXACT_DIGITS) {
      whole = whole * 10 + digit;
      digits++;
    } else if (digit === markDigit && point < 0) point = digits;
    else if (mark === ".") return PLAIN.test(text) ? Number(text) : NaN;
    else return text.includes(".") ? NaN : plainNumber(text.replace(",", "."));
  }
  if (digits === 0) return NaN;
  // Both operands are exact, so the quotient is correctly rounded (Clinger, 1990).
  const value = point < 0 ? whole : whole / POWERS_OF_TEN[digits - point];
  return negative ? -value : value;
}

/** Thousands come in threes, or as in India in twos before the last three. */
function notation(mark: string, group: string): RegExp {
  const grouped = String.raw`[1-9]\d{0,2}(?:[${group} '’]\d{2,3})*[${group} '’]\d{3}`;
  return new RegExp(String.raw`^(?:(?:${grouped}|\d+)(?:[${mark}]\d*)?|[${mark}]\d+)(?:e[+-]?\d+)?$`, "i");
}

const NOTATIONS = {
  ".": { pattern: notation(".", ","), grouping: /[, '’]/g },
  ",": { pattern: notation(",", "."), grouping: /[. '’]/g },
};
const LONGEST_NUMBER = 400;
const NEGATIVE = /^[-−–](.+)$|^\((.+)\)$|^(.+)-$/;
const CURRENCY = /^\p{Sc} ?| ?\p{Sc}$/u;

/** A number as people and spreadsheets write it: 1,234.5, 1 234,5, (12), 12-, −12, $12, inf. Otherwise NaN. */
export function writtenNumber(cell: string, mark: DecimalMark): number {
  const quick = plainNumber(cell, mark);
  if (!Number.isNaN(quick) || cell.length > LONGEST_NUMBER) return quick;

  // Full-width digits and no-break spaces become plain ones, but 10² is not 102.
  const text = cell.replace(/[\uff01-\uff5e\u00a0\u2009\u202f]/g, (wide) => wide.normalize("NFKC")).trim();
  const signed = text.replace(CURRENCY, "");
  const negative = NEGATIVE.exec(signed);
  const digits = (negative ? negative.slice(1).join("") : signed.replace(/^\+/, "")).replace(CURRENCY, "");
  const { pattern, grouping } = NOTATIONS[mark];
  let size = NaN;
  if (pattern.test(digits)) size = Number(digits.replace(grouping, "").replace(",", "."));
  else if (/^inf(?:inity)?$/i.test(digits)) size = Infinity;
  return negative ? -size : size;
}
