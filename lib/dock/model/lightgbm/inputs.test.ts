import { expect, test } from "vitest";
import { inputValues } from "../inputs";
import { readInputs } from "./inputs";
import { parseLightGbmText } from "./text";

function inputsOf(infos, lists) {
  const names = infos.map((_, at) => `c${at}`).join(" ");
  const header = `tree\nmax_feature_idx=${infos.length - 1}\nfeature_names=${names}\nfeature_infos=${infos.join(" ")}`;
  return readInputs(
    parseLightGbmText(`${header}\nend of trees\npandas_categorical:${JSON.stringify(lists)}`),
  );
}

const cells = (...labels) => ({
  name: "c",
  type: "category",
  labels,
  values: Float64Array.from(labels.keys()),
});

test("a list goes to the category and not to a number that could hold its codes", () => {
  const inputs = inputsOf(
    ["[0:1]", "-1:0:1", "[0:2]"],
    [
      ["a", "b"],
      [5, 6, 7],
    ],
  );
  expect(inputs.map(({ categories }) => categories)).toEqual([null, ["a", "b"], ["5", "6", "7"]]);
});

test("where two columns could own a list of names, the cells decide", () => {
  for (const input of inputsOf(["[0:1]", "[0:1]"], [["low", "high"]])) {
    expect([...inputValues(input, cells("high", "low", "True", "0"))]).toEqual([1, 0, 1, 0]);
  }
});

test("where a cell could be a code or a category, the file is refused", () => {
  expect(() => inputsOf(["[0:2]", "[0:2]"], [[1, 2, 3]])).toThrow('belongs to "c0"');
});
