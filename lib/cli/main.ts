import { Command } from "commander";
import { Refusal } from "../dock/refusal";

// Each command loads its code only when it runs, so that the others and --help start quickly.
const program = new Command("dock").description("Learnware Dock: a registry for tabular models");

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  process.stderr.write(`${error.message}\n`);
  process.exitCode = 1;
}
