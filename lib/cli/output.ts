/** Prints a command's result: one JSON value with `--json`, and otherwise the text for people. */
export function printResult(options: { json?: boolean }, value: unknown, describe: () => string): void {
  process.stdout.write(`${options.json ? JSON.stringify(value) : describe()}\n`);
}
