import { max } from "d3-array";

/** A label, or our figure with the published one where there is one. */
export type Cell = string | { ours: string | undefined; published?: string };

/** What both the command and the portal show. */
export interface Table {
  title: string;
  description: string;
  head: string[];
  rows: Cell[][];
}

/** For a figure that was not measured, or that is a ratio to zero. */
export const NO_FIGURE = "–";

export const figure = (ours?: number, published?: number, digits = 1): Cell => ({
  ours: ours?.toFixed(digits),
  published: published?.toFixed(2),
});

/** Leaves out the rows of series that have not run. */
export const measured = (rows: Cell[][]): Cell[][] =>
  rows.filter((cells) => cells.some((cell) => typeof cell !== "string" && cell.ours !== undefined));

function textOf(cell: Cell): string {
  if (typeof cell === "string") return cell.replaceAll("|", "\\|");
  return `${cell.ours ?? NO_FIGURE}${cell.published ? ` (${cell.published})` : ""}`;
}

export function markdownOf({ title, description, head, rows }: Table): string {
  const texts = [head, ...rows].map((cells) => cells.map(textOf));
  const widths = head.map((_, column) => max(texts, (cells) => cells[column].length)!);
  const lines = texts
    .toSpliced(
      1,
      0,
      widths.map((width) => "-".repeat(width)),
    )
    .map((cells) => `| ${cells.map((text, column) => text.padEnd(widths[column])).join(" | ")} |`);
  return [`## ${title}`, "", description, "", ...lines].join("\n");
}
