import type { Command } from "commander";

const DATA = ["--data <folder>", "the data folder (default: data)"] as const;
const HOST = ["--host <address>", "the address to listen on (default: 127.0.0.1)"] as const;

export function addServerCommands(program: Command): void {
  program
    .command("serve")
    .description("run the portal")
    .option("--port <number>", "the port to listen on; 0 picks a free one (default: 3000)")
    .option(...HOST)
    .option(...DATA)
    .option("--demo", "fill the dock with two example spaces, and print a link that signs you in")
    .option("--dev", "reload pages as their source changes")
    .action(async (options) => (await import("../serve")).serve(options));

  program
    .command("worker")
    .description("decide uploads for a dock on PostgreSQL and S3")
    .option("--port <number>", "serve health and metrics on this port")
    .option(...HOST)
    .action(async (options) => (await import("../work")).work(options));

  const maintenance = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .option(...DATA)
      .option("--json", "print the result as JSON");

  maintenance("check", "verify a dock's files, trees and indexes against a recomputation")
    .option("--rebuild", "rebuild the trees and indexes that are wrong")
    .option("--files-from <backup>", "replace damaged files with a backup's copies")
    .option("--remove-strays", "delete files, over a day old, that nothing refers to")
    .action(async (options) => (await import("../maintain")).check(options));

  maintenance("backup <folder>", "copy a dock into a new folder, even while it is served").action(
    async (folder, options) => (await import("../maintain")).backUpTo(folder, options),
  );
  maintenance("restore <backup>", "make a new data folder from a backup").action(async (backup, options) =>
    (await import("../maintain")).restoreFrom(backup, options),
  );
  maintenance("migrate", "copy a stopped dock from its data folder to PostgreSQL and S3").action(
    async (options) => (await import("../maintain")).migrate(options),
  );
}
