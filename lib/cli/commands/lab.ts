import type { Command } from "commander";

export function addLabCommands(program: Command): void {
  program
    .command("lab")
    .description("stream a corpus of models through the dock, and score what it keeps and recommends")
    .argument("<corpus>", "a folder with corpus.json")
    .option("--preset <name>", "paper: coverage, rkme-task, the paper's loss and kernel, and no trials")
    .option("--uploads <count>", "stream only the first uploads")
    .option("--policy <name>", "measured, coverage, brute-force, similar-spec, none, or your own ./rule.mjs")
    .option(
      "--search <name>",
      "auto, rkme-task, rkme-instance, a-distance, elsi-traverse, elsi-hash or random",
    )
    .option("--loss <name>", "rmse, relative-rmse, error-rate or probability")
    .option("--threshold <number>", "ξ")
    .option("--w <number>", "the pruning weight, exact or nearest")
    .option("--neighbours <count>", "K, or all")
    .option("--gamma <number>", "the kernel's γ")
    .option("--scaling <name>", "standard or min-max")
    .option("--similar <number>", "the squared distance within which similar-spec rejects")
    .option("--trials <share>", "the share of uploads that bring held-out rows")
    .option("--liars <share>", "the share of accounts that lie in their own favour")
    .option("--seed <number>", "for specs and every other draw")
    .option("--decisions <file>", "write every decision as JSON Lines")
    .option("--json", "print one JSON value")
    .action(async (corpus, options) => (await import("../lab")).lab(corpus, options));

  program
    .command("experiments")
    .description(
      "reproduce the papers' tables and figures, as a results file that the portal's Lab page opens",
    )
    .argument("[corpora...]", "folders with corpus.json; with none, print the tables of the results file")
    .option(
      "--out <file>",
      "the results file, which keeps the series that are not run again",
      "experiments.json",
    )
    .option("--series <names>", "some of coverage,none,similar-spec,sweep,brute-force,default")
    .option("--settings <file>", "JSON with threshold, w, neighbours, similar and sweep for each corpus")
    .option("--threshold <number>", "ξ, for every corpus")
    .option("--w <number>", "the pruning weight or exact, for every corpus")
    .option("--neighbours <count>", "K or all, for every corpus")
    .option("--similar <number>", "the squared distance within which similar-spec rejects")
    .option("--sweep <numbers>", "other values of ξ, with commas between them")
    .option("--uploads <count>", "stream only the first uploads")
    .option("--seed <number>", "for specs and every other draw")
    .option("--json", "print the results as one JSON value")
    .action(async (corpora, options) => (await import("../experiments")).experiments(corpora, options));
}
