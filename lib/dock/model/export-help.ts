import { Refusal } from "../refusal";
import recipes from "./export-recipes.json";

export interface Recipe {
  library: string;
  /** Python, for `model` and its training frame `X`. */
  code: string;
}

/** The fixture script runs these very lines. */
const RECIPES: readonly Recipe[] = recipes;

/** A file that only its own library can open. The message includes the recipes. */
export class NeedsExport extends Refusal {
  constructor(
    readonly summary: string,
    readonly recipes: readonly Recipe[] = RECIPES,
  ) {
    super([summary, ...recipes.map(({ library, code }) => `# ${library}\n${code}`)].join("\n\n"));
  }
}

export function pickled(kind: string): NeedsExport {
  return new NeedsExport(
    `This is ${kind}. Opening one can run any code, so the dock never does. ` +
      "In Python, load your own copy as `model` and its training columns as the frame `X`, and export it:",
  );
}

export function binaryFormat(library: "XGBoost" | "CatBoost", kind: string): NeedsExport {
  return new NeedsExport(
    `This is ${kind}, which the dock does not read. In Python, load it as \`model\` and save it as JSON:`,
    RECIPES.filter((recipe) => recipe.library === library),
  );
}
