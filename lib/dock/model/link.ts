/** How raw scores become outputs. All but softmax apply to each score alone. */
export type Link = "identity" | "logistic" | "softmax" | "exp" | "softplus" | "signed-square" | "step";

/** Applies the link in place to `width` scores a row. */
export function applyLink(link: Link, scores: Float64Array, width: number): void {
  if (link === "identity") return;
  if (link === "softmax") return softmax(scores, width);
  for (let at = 0; at < scores.length; at++) {
    const score = scores[at];
    if (link === "logistic") scores[at] = 1 / (1 + Math.exp(-score));
    else if (link === "exp") scores[at] = Math.exp(score);
    else if (link === "softplus") scores[at] = Math.max(score, 0) + Math.log1p(Math.exp(-Math.abs(score)));
    else if (link === "signed-square") scores[at] = score * Math.abs(score);
    else scores[at] = score > 0 ? 1 : 0;
  }
}

function softmax(scores: Float64Array, width: number): void {
  for (let start = 0, end = width; start < scores.length; start = end, end += width) {
    let top = -Infinity;
    let sum = 0;
    for (let at = start; at < end; at++) top = Math.max(top, scores[at]);
    for (let at = start; at < end; at++) sum += scores[at] = Math.exp(scores[at] - top);
    for (let at = start; at < end; at++) scores[at] /= sum;
  }
}

/** Both classes' probabilities, row by row, from the second's. */
export function withComplements(second: Float64Array): Float64Array {
  const both = new Float64Array(2 * second.length);
  for (let row = 0; row < second.length; row++) {
    both[2 * row] = 1 - second[row];
    both[2 * row + 1] = second[row];
  }
  return both;
}
