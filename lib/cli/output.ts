/** Prints a command's result: one JSON value with `--json`, and otherwise the text for people. */
export function printResult(options: { json?: boolean }, value: unknown, describe: () => string): void {
  process.stdout.write(`${options.json ? JSON.stringify(value) : describe()}\n`);
}

/** Other people's text must not be able to drive a terminal. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, "\ufffd");
