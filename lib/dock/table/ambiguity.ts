import { Refusal } from "../refusal";

export interface Choice {
  readonly value: string;
  /** What choosing it means, for people. */
  readonly label: string;
}

export function optionFlag(option: string): string {
  return `--${option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

/** The file can be read in several ways. Read it again with `{ [option]: choice.value }`. */
export class Ambiguity extends Refusal {
  constructor(
    /** The cause, without the command line's options. */
    readonly question: string,
    readonly option: "sheet" | "encoding" | "decimal" | "dateOrder",
    readonly choices: readonly Choice[],
  ) {
    const fixes = choices.map(({ value, label }) => {
      const argument = /^[\w-]+$/.test(value) ? value : JSON.stringify(value);
      return `\n  ${optionFlag(option)} ${argument}${label === value ? "" : `  (${label})`}`;
    });
    super(`${question} Say which:${fixes.join("")}`);
  }
}
