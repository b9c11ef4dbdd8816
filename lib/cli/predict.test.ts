import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { afterEach, expect, test, vi } from "vitest";
import { worstError } from "../../test/support/models";
import { fixturePath, hasShared, sharedPath } from "../../test/support/shared";
import { temporaryFolder } from "../../test/support/server";
import { addLocalCommands } from "./commands/local";

afterEach(() => vi.restoreAllMocks());

async function predict(...words) {
  const written = [process.stdout, process.stderr].map((stream) => {
    const pieces = [];
    vi.spyOn(stream, "write").mockImplementation((piece) => pieces.push(piece) > 0);
    return pieces;
  });
  const program = new Command();
  addLocalCommands(program);
  await program.parseAsync(["predict", ...words], { from: "user" });
  return written.map((pieces) => pieces.join(""));
}

const model = (name) => fixturePath("models", name);
const ORDERED = model("lightgbm-4.7.0-l2-plain-ordered-all.txt");
const UNNAMED = model("lightgbm-4.7.0-multiclass-stump-matrix-all.txt");
const references = hasShared ? readdirSync(sharedPath("formats")).filter((name) => !name.includes(".")) : [];

test.for(references)("%s gives its library's answers, or the refusal that is due", async (name) => {
  const path = (file) => sharedPath("formats", name, file);
  const expected = JSON.parse(readFileSync(path("expected.json"), "utf8"));
  const file = readdirSync(path("")).find((file) => file.startsWith("model"));
  const run = predict(path(file), path("input.csv"), "--json");
  if (expected.refuse) return expect(run).rejects.toThrow(new RegExp(expected.refuse, "i"));
  const got = JSON.parse((await run)[0]);
  const numbers = ({ predictions, probabilities }) => (predictions ?? probabilities).flat();
  expect(worstError(numbers(got), numbers(expected))).toBeLessThan(1e-5);
  expect([got.classes, got.labels]).toEqual([expected.classes, expected.labels]);
});

test("a file without names asks for them, and takes its labels from the target", async () => {
  await expect(predict(UNNAMED, model("gaps.csv"))).rejects.toThrow("--inputs");
  const options = ["--inputs", "air temp,load,spend ($),visits", "--target", "tier", "--json"];
  const [out] = await predict(UNNAMED, model("gaps.csv"), ...options);
  expect(JSON.parse(out).classes).toEqual(["low", "mid", "top"]);
});

test("--output adds a column, names unseen categories, and leaves nothing behind a refusal", async () => {
  const [table, output] = ["rows.csv", "scored.csv"].map((name) => join(temporaryFolder(), name));
  const text = readFileSync(model("gaps.csv"), "utf8");
  writeFileSync(table, text.replace("868.0", "868 kg"));
  await expect(predict(ORDERED, table, "--output", output)).rejects.toThrow('Line 3, column "load"');
  expect(existsSync(output)).toBe(false);
  await expect(predict(ORDERED, table, "--output", table)).rejects.toThrow("would overwrite");

  writeFileSync(table, text.replace("pier", "peir"));
  const [, notes] = await predict(ORDERED, table, "--output", output);
  expect(notes).toContain('never saw, such as "peir"');
  const [header, first] = readFileSync(output, "utf8").split("\n");
  expect(header).toBe(`${text.split("\n")[0]},prediction`);
  expect(Number(first.split(",").at(-1))).toBeCloseTo(
    JSON.parse(readFileSync(`${ORDERED}.expected`, "utf8")).outputs[0],
    5,
  );
});
