import { expect, test } from "vitest";
import { LAYOUT, newSpace, startDock, trained, upload } from "../../../test/support/server";
import { eraseLearnware } from "../lifecycle/erase-learnware";
import { withdrawLearnware } from "../lifecycle/withdraw-learnware";
import { excerptOf } from "./excerpt";
import { getSpecs } from "./get-specs";
import { searchCards } from "./search-cards";

const names = async (caller, input) => (await searchCards(caller, input)).items.map(({ name }) => name);

async function seeded() {
  const callers = await startDock();
  const add = (space, name, model, card) => upload(callers.admin, space, { ...model, card }, name);
  const north = await add(newSpace({ policy: "none" }), "north", trained(0, 2), {
    description: "# Pumps\nForecasts **pressure** at the Tromsø café in winter.",
    tags: ["pumps", "winter"],
    licence: "MIT",
  });
  await add("plant", "south", trained(5, 7), { description: "Pressure in summer.", tags: ["pumps"] });
  const grades = { name: "grades", layout: { ...LAYOUT, task: "classification" } };
  await add(grades, "sorter", trained(0, 2, { classes: ["a", "b"] }), { tags: ["winter"], licence: "MIT" });
  return { ...callers, north, add };
}

test("words find cards through prefixes, slips and accents, and filters narrow them", async () => {
  const { reader } = await seeded();
  expect(await names(reader, {})).toEqual(["sorter", "south", "north"]);
  for (const words of ["presure in the winter", "CAFE", "forec"])
    expect(await names(reader, { words }), words).toEqual(["north"]);
  expect(await searchCards(reader, { words: "summer zebras" })).toMatchObject({ total: 1, partial: true });
  expect(await names(reader, { words: `%"'*(` })).toEqual([]);
  expect(await names(reader, { tags: ["pumps", "winter"] })).toEqual(["north"]);
  expect(await names(reader, { format: "onnx" })).toEqual([]);
  expect(await names(reader, { page: 2, pageSize: 2 })).toEqual(["north"]);

  const { items, facets } = await searchCards(reader, { task: "regression", licence: "MIT" });
  expect(items).toMatchObject([
    { name: "north", excerpt: "Forecasts pressure at the Tromsø café in winter." },
  ]);
  expect(facets.task).toEqual([
    { value: "classification", count: 1 },
    { value: "regression", count: 1 },
  ]);
});

test("an index that another process left behind follows uploads, withdrawals and erasures", async () => {
  const { admin, reader, north, add } = await seeded();
  // Another dock object has an index of its own, as another process would.
  const other = { ...reader, dock: { ...reader.dock } };
  expect(await names(other, { words: "pumps" })).toHaveLength(2);
  const east = await add("plant", "east", trained(9, 11), { tags: ["pumps"] });
  expect(await names(other, { words: "pumps" })).toHaveLength(3);
  await withdrawLearnware(admin, { id: east.id, note: "Replaced." });
  await eraseLearnware(admin, { id: north.id });
  expect(await names(other, { words: "pumps" })).toEqual(["south"]);
  expect((await names(other, { words: "pumps", all: true })).sort()).toEqual(["east", "south"]);
  expect(await searchCards(other, { words: "north café", all: true })).toMatchObject({ total: 0 });
  expect(await getSpecs(reader, { space: "plant", ids: [north.id] })).toEqual({});
});

test("nothing of a private space shows, though an admin's search has indexed it", async () => {
  const { admin, reader, dock, north } = await seeded();
  await dock.db.space.update({ where: { name: "plant" }, data: { private: true } });
  expect(await names(admin, { words: "pumps" })).toHaveLength(2);
  expect(await searchCards(reader, { words: "pumps" })).toMatchObject({ total: 0, partial: false });
  expect(JSON.stringify(await searchCards(reader, {}))).not.toMatch(/pumps|regression|north/);
  expect(await getSpecs(reader, { space: "grades", ids: [north.id] })).toEqual({});
});

test("an excerpt is the line with most of the words", () => {
  expect(excerptOf("Sales.\n- Trained on [weekly](https://example.org) data", "weekly")).toBe(
    "Trained on weekly data",
  );
});
