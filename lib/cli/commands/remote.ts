import { type Command, Option } from "commander";
import { withTableOptions } from "../table-options";

const REFERENCE = "its number, or SPACE/[OWNER/]NAME[@VERSION, @latest or @ALIAS]";
const JSON_HELP = "print one JSON value";

/** What `push` and `import` share. */
function withUploadOptions(command: Command): Command {
  return withTableOptions(command)
    .option("--create", "make the space if there is none of that name")
    .option("--private", "refuse a public space, and make a new one private")
    .option("--target <column>", "the column that the model predicts; the space's unless given")
    .option("--time <columns...>", "for a new space: columns that tell the time; dates do")
    .option("--inputs <names>", "such as age,dose: the columns, in order, of a file that names none")
    .option("--classes <labels>", "such as no,yes: the classes, in order, of a file that names none")
    .addOption(
      new Option("--accept <checks...>", "send it although these checks ask for your word").choices([
        "inputs",
        "classes",
        "categories",
        "accuracy",
        "disclosure",
      ]),
    )
    .option("--tags <words>", "for the card, separated by commas")
    .option("--licence <name>", "for the card")
    .option("--json", JSON_HELP);
}

export function addRemoteCommands(program: Command): void {
  program
    .command("login")
    .description("remember a dock and a token for it; DOCK_URL and DOCK_TOKEN do the same for a pipeline")
    .argument("<url>", "such as https://dock.example.org")
    .option("--email <address>", "give a password in place of a token, and have a token made")
    .option("--json", JSON_HELP)
    .addHelpText("after", "\nThe token or password is asked for, or read from standard input.")
    .action(async (url, options) => (await import("../remote/login")).login(url, options));

  program
    .command("logout")
    .description("forget the dock and the token")
    .action(async () => (await import("../remote/login")).logout());

  program
    .command("spaces")
    .description("list a dock's spaces, or show one's columns")
    .argument("[space]")
    .option("--json", JSON_HELP)
    .action(async (space, options) => (await import("../remote/spaces")).spaces(space, options));

  withUploadOptions(program.command("push").requiredOption("--space <name>", "where it goes"))
    .description("upload a model with the spec of its table; no row is sent")
    .argument("<model>", "a LightGBM, XGBoost, CatBoost or ONNX file, or an MLflow folder")
    .argument("<table>", "the table that it was trained on")
    .option("--name <name>", "its file's name unless given; the same name again makes a new version")
    .option("--card <file>", "a Markdown file that describes it")
    .option("--date <date>", "of its data, such as 2025-03-01; now unless given")
    .option("--holdout <table>", "labelled rows that it was not trained on, for a trial")
    .option("--dry-run", "get the decision, and store nothing")
    .option("--wait", "wait for the decision")
    .option(
      "--idempotency-key <key>",
      "such as a pipeline's run id: running again with it uploads nothing more",
    )
    .addHelpText(
      "after",
      "\nExit codes: 0 admitted (or queued), 1 refused, 2 rejected, 3 failed, 4 held for an admin.",
    )
    .action(async (model, table, options) => (await import("../remote/push")).push(model, table, options));

  withUploadOptions(program.command("import").option("--space <name>", "for the rows that name none"))
    .description(
      "upload a folder of models in date order, and report which are redundant; run it again to resume",
    )
    .argument("<folder>", "holds the models, their tables and manifest.csv")
    .option(
      "--manifest <file>",
      "a CSV with the columns model, table and date, and perhaps name, holdout and space",
    )
    .action(async (folder, options) => (await import("../remote/import")).importFolder(folder, options));

  withTableOptions(program.command("find"))
    .description("find the best models for a table; only its spec is sent")
    .argument("[table]", "a table, or a spec in a .json file")
    .option("--space <name>", "the one whose columns the table has, unless given")
    .option("--words <text>", "search the cards, in place of a table")
    .option(
      "--method <name>",
      "auto, rkme-task, rkme-instance, a-distance, elsi-traverse, elsi-hash or random",
    )
    .addOption(
      new Option("--route", "send each row to the model whose data it is like").implies({
        method: "rkme-instance",
      }),
    )
    .option("--limit <count>", "how many to list; 10 unless given", Number)
    .option("--labelled <table>", "rows with labels, on which to compare the best 40 here")
    .option("--target <column>", "the column that holds the labels; the space's unless given")
    .option(
      "--share-trial",
      "also send one score for each model of a panel, with the spec of the labelled rows",
    )
    .option("--date <date>", "of the labelled rows; now unless given")
    .option("-o, --output <file>", "save the recommendation as a bundle for dock predict")
    .option("--json", JSON_HELP)
    .addHelpText("after", "\nExits with 2 when nothing fits.")
    .action(async (table, options) => (await import("../remote/find")).find(table, options));

  program
    .command("pull")
    .description("download a model")
    .argument("<learnware>", REFERENCE)
    .option("--space <name>", "in place of SPACE/")
    .option("-o, --output <file>", "where to save it")
    .option("--bundle", "save a zip that also names its columns and classes, with a Python script")
    .option("--json", JSON_HELP)
    .action(async (reference, options) => (await import("../remote/pull")).pull(reference, options));

  program
    .command("explain")
    .description("say what was decided about a learnware, and why")
    .argument("<learnware>", REFERENCE)
    .option("--space <name>", "in place of SPACE/")
    .option("--json", JSON_HELP)
    .action(async (reference, options) => (await import("../remote/explain")).explain(reference, options));

  program
    .command("reset-password")
    .description("on the dock's own machine: give an account a new random password")
    .argument("<email>")
    .option("--data <folder>", "where the dock keeps everything")
    .option("--json", JSON_HELP)
    .action(async (email, options) => (await import("../reset-password")).resetPassword(email, options));
}
