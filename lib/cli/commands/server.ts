import type { Command } from "commander";

export function addServerCommands(program: Command): void {
  program
    .command("serve")
    .description("run the portal")
    .option("--port <number>", "the port to listen on; 0 picks a free one (default: 3000)")
    .option("--host <address>", "the address to listen on (default: 127.0.0.1)")
    .option("--data <folder>", "where the dock keeps everything (default: data)")
    .option("--dev", "reload pages as their source changes")
    .action(async (options) => (await import("../serve")).serve(options));
}
