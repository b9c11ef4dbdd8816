import { cellsOf } from "./steps";

/** How far apart, in numbers, a row's cells may lie in a request and still count as that row. */
const WINDOW = 8;

/** The rows of rentals tables that some request carried: by their clerk's id, or by all their features together. */
export function rowsSent(requests, ...tables) {
  const texts = requests.map(
    ({ url, headers, body }) => `${decodeURIComponent(url)} ${JSON.stringify(headers)} ${body}`,
  );
  const numbers = texts.flatMap((text) => (text.match(/-?\d+(\.\d+)?/g) ?? []).map(Number));
  const together = ([first, ...rest]) =>
    numbers.some(
      (value, at) =>
        value === first &&
        rest.every((other) => numbers.slice(Math.max(0, at - WINDOW), at + WINDOW).includes(other)),
    );
  return tables
    .flatMap((table) => cellsOf(table).slice(1))
    .filter(
      ([clerk, ...cells]) =>
        texts.some((text) => text.includes(clerk)) || together(cells.slice(0, 3).map(Number)),
    );
}
