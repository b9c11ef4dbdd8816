import { rollup } from "d3-array";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { bindModel } from "../../dock/model/bind";
import { readModel } from "../../dock/model/read";
import { MIN_GROUP } from "../../dock/spec/profile";
import { readTable } from "../../dock/table/read";
import { DIAMONDS, FLAWED_MODEL } from "./diamonds";
import { selectRows } from "./rows";
import { PRICE_RISE, searchSample, uploadSample } from "./samples";
import { train } from "./workshop";

test("every diamond model knows all the grades of the search sample, and none of them is rare", () => {
  const { columns } = DIAMONDS.layout;
  const { data: stones } = Papa.parse(searchSample().table, { header: true, skipEmptyLines: true });
  for (const { training } of [...DIAMONDS.uploads, FLAWED_MODEL]) {
    const rows = selectRows(DIAMONDS, training);
    for (const { name } of columns.filter(({ type }) => type === "category")) {
      const counts = rollup(
        rows,
        ({ length }) => length,
        (row) => row[name],
      );
      expect(Math.min(...counts.values())).toBeGreaterThanOrEqual(MIN_GROUP);
      expect(stones.filter((stone) => !counts.has(stone[name]))).toEqual([]);
    }
  }
});

test.each([0, 50, 99])("the copy of upload %i differs from it by the rise in prices alone", async (like) => {
  const { training, tuning } = DIAMONDS.uploads[like];
  const { bytes, signature } = await train(DIAMONDS, selectRows(DIAMONDS, training), tuning);
  const stones = await readTable(new Blob([searchSample().table]));
  const predict = async (file) => bindModel(await readModel(file), signature).predict(stones);
  const prices = await predict(bytes);
  const raised = await predict(new TextEncoder().encode((await uploadSample({ like })).model));
  raised.forEach((price, row) => expect(price / prices[row]).toBeCloseTo(PRICE_RISE, 6));
});
