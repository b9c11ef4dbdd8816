import type { Command } from "commander";
import { addReuseCommand } from "../reuse-command";
import { withTableOptions } from "../table-options";

export function addLocalCommands(program: Command): void {
  withTableOptions(program.command("inspect"))
    .description("show how a table is read: its rows, and each column's type and missing values")
    .argument("<table>", "a CSV, TSV, xlsx or Parquet file")
    .option("--json", "print one JSON value")
    .action(async (table, options) => (await import("../inspect")).inspect(table, options));

  withTableOptions(program.command("predict"))
    .description("run a model on a table's rows")
    .argument("<model>", "a LightGBM, XGBoost, CatBoost or ONNX file, a zipped MLflow folder, or a bundle")
    .argument("<table>", "a CSV, TSV, xlsx or Parquet file")
    .option("--inputs <names...>", "the columns that the model takes, in its order")
    .option("--classes <labels...>", "the labels of its classes, in its order")
    .option("--categories <lists...>", "column=first,second,... where the file has only the codes 0, 1...")
    .option("--target <name>", "a column that is not an input, and whose labels name the classes")
    .option("--output <file>", "write the table as CSV with the predictions added")
    .option("--json", "print one JSON value")
    .action(async (model, table, options) => (await import("../predict")).predict(model, table, options));

  addReuseCommand(program);

  withTableOptions(program.command("spec"))
    .description("sketch a table as a spec that gives no row away, or convert a spec file")
    .argument("<table>", "a CSV, TSV, xlsx or Parquet file, or a spec in a .json file")
    .option("--target <column>", "the column that models predict, which is left out")
    .option("--time <columns...>", "columns that tell the time; dates do unless kept")
    .option("--ignore <columns...>", "columns to leave out")
    .option(
      "--keep <columns...>",
      "columns to keep as features, though they look like identifiers, text or times",
    )
    .option("--category <columns...>", "columns whose numbers are categories")
    .option("--names <columns...>", "the column names, in order, for a spec of the Python learnware package")
    .option("--learnware", "write the format of the Python learnware package")
    .option("-o, --output <file>", "save the spec")
    .option("--json", "print one JSON value")
    .action(async (table, options) => (await import("../spec")).spec(table, options));
}
