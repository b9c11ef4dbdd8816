import { type Command, Option } from "commander";
import { withTableOptions } from "./table-options";

export function addReuseCommand(program: Command): void {
  withTableOptions(program.command("reuse"))
    .description("blend models, or compare ways of using them on labelled rows, and save a bundle")
    .argument("<models...>", "up to 40 model files, or a bundle")
    .option("--weights <numbers>", "one for each model, such as 3,1,0; equal unless given")
    .option("--route <specs...>", "each model's spec file: send every row to the model whose data it is like")
    .option("--labelled <table>", "rows with labels, on which to compare")
    .option("--target <column>", "the column that holds the labels")
    .option("--time <column>", "test on later rows only; the first date column unless given")
    .option("--no-time", "test on random rows, even if there is a date column")
    .addOption(
      new Option("--use <method>", "save this method's bundle, whatever wins").choices([
        "recommended",
        "single",
        "blend",
        "adapter",
        "scratch",
      ]),
    )
    .option("--inputs <names>", "such as age,dose: the columns, in order, of files that name none")
    .option("--classes <labels>", "such as no,yes: the classes, in order, of files that name none")
    .option("--seed <number>", "for the folds and for training", Number)
    .option("-o, --output <file>", "save the bundle, a zip")
    .option("--json", "print one JSON value")
    .action(async (models, options) => (await import("./reuse")).reuse(models, options));
}
