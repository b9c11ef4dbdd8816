import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { fixturePath } from "../../test/support/shared";
import { rentalsSpace, uploadRentals } from "./seed";
import { button } from "./steps";

/** Sixty cold days and sixty hot ones, with labels. */
export const YEAR = fixturePath("finding", "year.csv");

/** What each model's own library predicts for those rows. */
export const ANSWERS = JSON.parse(readFileSync(fixturePath("finding", "answers.json"), "utf8"));

export const parseCsv = (bytes) => Papa.parse(String(bytes), { header: true, skipEmptyLines: true }).data;

/** A space that keeps all of `models`. */
export const seedKept = (dock, ...models) =>
  dock.seed(async ({ admin }) => {
    for (const [at, model] of models.entries())
      await uploadRentals(admin, model, at === 0 ? rentalsSpace({ policy: "none" }) : "rentals");
  });

/** Presses a button of a region, and gives the file that the browser then saves. */
export async function download(region, name) {
  const saved = region.page().waitForEvent("download");
  await button(region, name).click();
  return readFileSync(await (await saved).path());
}

export async function predictedRows(region) {
  await button(region, "Predict my table").click();
  return parseCsv(await download(region, "Download predictions"));
}
