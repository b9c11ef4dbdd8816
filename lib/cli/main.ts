import { Command } from "commander";
import { Refusal } from "../dock/refusal";
import { withTableOptions } from "./table-options";

// Each command loads its code only when it runs, so that the others and --help start quickly.
const program = new Command("dock").description("Learnware Dock: a registry for tabular models");

program
  .command("serve")
  .description("run the portal")
  .option("--port <number>", "the port to listen on; 0 picks a free one", "3000")
  .option("--host <address>", "the address to listen on", "127.0.0.1")
  .option("--data <folder>", "where the dock keeps everything", "data")
  .option("--dev", "reload pages as their source changes")
  .action(async (options) => (await import("./serve")).serve(options));

withTableOptions(program.command("inspect"))
  .description("show how a table is read: its rows, and each column's type and missing values")
  .argument("<table>", "a CSV, TSV, xlsx or Parquet file")
  .option("--json", "print one JSON value")
  .action(async (table, options) => (await import("./inspect")).inspect(table, options));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  process.stderr.write(`${error.message}\n`);
  process.exitCode = 1;
}
