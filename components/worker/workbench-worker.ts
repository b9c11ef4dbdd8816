import { expose } from "comlink";
import { NeedsExport } from "@/lib/dock/model/export-help";
import { Refusal } from "@/lib/dock/refusal";
import { ColumnNamesNeeded } from "@/lib/dock/spec/learnware-json";
import { Ambiguity } from "@/lib/dock/table/ambiguity";
import type { Problem } from "./problem";
import { workbench } from "./workbench";

function toProblem(error: unknown): Problem {
  if (error instanceof Ambiguity)
    return { message: error.question, ambiguity: { option: error.option, choices: error.choices } };
  if (error instanceof NeedsExport) return { message: error.summary, recipes: error.recipes };
  if (error instanceof ColumnNamesNeeded) return { message: error.message, unnamedColumns: error.count };
  if (error instanceof Refusal) return { message: error.message };
  return {
    message: `The file could not be read (${error}). If it changed since you chose it, choose it again.`,
  };
}

const methods = Object.entries(workbench).map(
  ([name, method]: [string, (...args: never[]) => Promise<unknown>]) => [
    name,
    (...args: never[]) => method(...args).catch((error) => Promise.reject(toProblem(error))),
  ],
);

expose(Object.fromEntries(methods));
