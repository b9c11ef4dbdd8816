import { expect, test } from "vitest";
import { newSpace, startDock, trained, upload } from "../../../test/support/server";
import { getPortraits } from "./get-portraits";
import { searchSharedColumns } from "./search-shared-columns";
import { teachAliases } from "./teach-aliases";

test("a space is portrayed, searched on shared columns and taught names, unless it is private", async () => {
  const { admin, reader, dock } = await startDock();
  await upload(admin, newSpace({ policy: "none" }), trained(0, 2), "low");
  const high = await upload(
    admin,
    "plant",
    { ...trained(5, 7), card: { description: "- x: inlet flow" } },
    "high",
  );

  const { spec } = trained(5, 7, { seed: 2 });
  const partial = { ...spec, columns: ["x"], types: ["number"], points: spec.points.map(([x]) => [x]) };
  const found = await searchSharedColumns(reader, { space: "plant", spec: partial });
  expect(found).toMatchObject({ misfit: [], donors: { columns: ["x", "y"] } });
  expect(found.matches[0].learnware).toBe(high.id);

  const teach = (x, y) =>
    teachAliases(reader, {
      space: "plant",
      names: [
        { column: "x", alias: x },
        { column: "y", alias: y },
      ],
    });
  await teach("first try", "X");
  await teach("Zufluss", "c2");
  expect(await getPortraits(reader, {})).toMatchObject([
    { name: "plant", aliases: [["Zufluss"], []], descriptions: ["inlet flow", null] },
  ]);

  // Each answer belongs to its point: the task at higher x has the higher ones.
  const [{ specs, answers }] = await getPortraits(reader, {});
  const xs = specs.flatMap(({ points }) => points.map(([x]) => x));
  expect(answers).toHaveLength(xs.length);
  const among = (high) => answers.filter((_, at) => xs[at] > 4 === high);
  expect(Math.min(...among(true))).toBeGreaterThan(Math.max(...among(false)));

  await dock.db.space.update({ where: { name: "plant" }, data: { private: true } });
  expect(await getPortraits(reader, {})).toEqual([]);
  await expect(teach("a", "b")).rejects.toMatchObject({ code: "not-found" });
});
