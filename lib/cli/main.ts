import { Command } from "commander";
import { Refusal } from "../dock/refusal";
import { addLabCommands } from "./commands/lab";
import { addLocalCommands } from "./commands/local";
import { addRemoteCommands } from "./commands/remote";
import { addServerCommands } from "./commands/server";
import { printable } from "./output";

// Each command loads its code only when it runs, so that the others and --help start quickly.
const program = new Command("dock").description("Learnware Dock: a registry for tabular models");

addServerCommands(program);
addRemoteCommands(program);
addLocalCommands(program);
addLabCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  process.stderr.write(`${printable(error.message)}\n`);
  process.exitCode = 1;
}
