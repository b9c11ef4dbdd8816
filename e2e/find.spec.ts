import { expect } from "@playwright/test";
import { seedKept } from "./support/finding";
import { newSpace, trained, upload } from "./support/seed";
import { button, cellsOf, csvFile, drop, expectUsable, journeyFile, textFile } from "./support/steps";
import { test } from "./support/test";

test("a table finds the same models however it was saved, and so does a spec", async ({ page, dock }) => {
  await seedKept(dock, "winter.txt", "summer.onnx");
  await page.goto("/find");
  const give = (file) => drop(page, "Table or spec", file);
  const ranked = page.getByRole("list", { name: "Ranked models" });
  async function search() {
    await expect(ranked).toBeHidden();
    await button(page, "Find models").click();
    await expect(ranked).toBeVisible();
    return (await ranked.getByRole("link", { name: /v1$/ }).allInnerTexts()).join();
  }
  const [header, ...rows] = cellsOf("july.csv");

  await give(journeyFile("july.csv"));
  const clean = await search();
  expect(clean).toMatch(/summer v1.*winter v1/s);

  await test.step("Parquet", async () => {
    await give(journeyFile("july.parquet"));
    expect(await search()).toBe(clean);
  });

  await test.step("a workbook with two sheets", async () => {
    await give(journeyFile("months.xlsx"));
    await page.getByRole("button", { name: /^July/ }).click();
    expect(await search()).toBe(clean);
  });

  await test.step("a file whose commas could be decimal marks or group thousands", async () => {
    const commas = rows.map(([clerk, ...cells]) => [
      clerk,
      ...cells.map((cell) => Number(cell).toFixed(3).replace(".", ",")),
    ]);
    const sure = commas.map((row) => row.map((cell) => cell.replace(/^0,/, "1,")));
    await give(csvFile("ambiguous.tsv", [header, ...sure], "\t"));
    await page.getByRole("group", { name: "Ways to read it" }).getByRole("button", { name: "." }).click();
    expect(await search()).toMatch(/summer v1.*winter v1/s);
  });

  await test.step("a column of another name is not used until the user confirms it", async () => {
    await give(csvFile("lacking.csv", [header.with(3, "winds"), ...rows]));
    await expect(page.getByLabel("Your column for wind")).toHaveValue("winds");
    await expect(button(page, "Find models")).toBeHidden();
  });

  await test.step("the Python package's spec, once its columns are named", async () => {
    const spec = {
      type: "RKMETableSpecification",
      z: [
        [60, 2, 10],
        [45, 6, 4],
      ],
      beta: [0.5, 0.5],
      gamma: 0.1,
    };
    await give(textFile("python.json", JSON.stringify(spec)));
    await page.getByLabel("Column names").fill("humidity, temperature, wind");
    await button(page, "Use these names").click();
    expect(await search()).toMatch(/winter v1.*summer v1/s);
  });

  await test.step("a spec of ours", async () => {
    const spec = {
      version: 1,
      columns: header.slice(1),
      types: Array(3).fill("number"),
      points: [[28, 60, 10]],
      weights: [1],
      rows: 100,
      represented: 1,
    };
    await give(textFile("ours.json", JSON.stringify(spec)));
    expect(await search()).toMatch(/summer v1.*winter v1/s);
    await drop(page, "Table to predict", journeyFile("july.csv"));
    await button(page, "Predict my table").click();
    await expect(page.getByText("120 rows predicted")).toBeVisible();
  });
});

test("words and filters lead to a model, and on to using it", async ({ page, dock }) => {
  await dock.seed(async ({ admin }) => {
    const card = { description: "Pump **pressure** <b>in winter</b>.", tags: ["pumps"], licence: "MIT" };
    await upload(admin, newSpace({ policy: "none" }), { ...trained(0, 2), card }, "north");
    await upload(admin, "plant", { ...trained(5, 7), card: { description: "Summer pressure." } }, "south");
  });
  await page.goto("/find/words");
  await expect(page.getByRole("navigation", { name: "Main" }).locator("[aria-current]")).toHaveText("Find");
  const results = page.getByRole("list", { name: "Matching models" });
  const search = (words) =>
    page
      .getByLabel("Words")
      .fill(words)
      .then(() => page.keyboard.press("Enter"));
  await search("turbines");
  await expect(page.getByText("No model matches")).toBeVisible();
  await search("presure");
  await expect(page.getByRole("status")).toHaveText("2 models.");
  await page.getByRole("link", { name: "MIT 1" }).click();
  await expect(page).toHaveURL(/q=presure&licence=MIT/);
  await expect(results).toContainText("Pump pressure in winter.");
  await expect(results).not.toContainText("south");
  await expectUsable(page);

  await results.getByRole("link", { name: "Use on my table" }).click();
  const rows = Array.from({ length: 60 }, (_, row) => [5 + row / 30, ((row * 37) % 61) / 61]);
  await drop(page, "Table or spec", csvFile("mine.csv", [["x", "y"], ...rows]));
  await button(page, "Find models").click();
  await expect(page.getByLabel("Model", { exact: true }).locator("option:checked")).toHaveText("2. north v1");
});
