import { greatest, sum } from "d3-array";
import removeMarkdown from "remove-markdown";

const LENGTH = 220;
/** A card's Markdown is stripped line by line, and only this much of each. */
const LONGEST_LINE = 1000;

/** As plain text, the line of a card that has most of the words, or else its first line of prose. */
export function excerptOf(markdown: string, words: string): string {
  const terms = words.toLowerCase().match(/[\p{L}\p{N}]{3,}/gu) ?? [];
  const lines = markdown.split("\n").filter((line) => /\p{L}/u.test(line));
  const worth = (line: string): number =>
    sum(terms, (term) => Number(line.toLowerCase().includes(term))) + (line.startsWith("#") ? 0 : 0.5);
  const text = removeMarkdown((greatest(lines, worth) ?? "").slice(0, LONGEST_LINE)).trim();
  return text.length > LENGTH ? `${text.slice(0, LENGTH).trimEnd()}…` : text;
}
