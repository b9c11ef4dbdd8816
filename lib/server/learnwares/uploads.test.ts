import { expect, test } from "vitest";
import { LAYOUT, newSpace, startDock, submit, trained, upload } from "../../../test/support/server";
import { listDecisions } from "../decisions/list-decisions";
import { searchSpace } from "../search/search-space";
import { getSizeCurve } from "../spaces/get-size-curve";
import { getSpace } from "../spaces/get-space";
import { getTree } from "../spaces/get-tree";
import { getTreeNode } from "../spaces/get-tree-node";
import { listSpaces } from "../spaces/list-spaces";
import { downloadModel } from "./download-model";
import { getLearnware } from "./get-learnware";
import { getUploadStatus } from "./get-upload-status";
import { listLearnwares } from "./list-learnwares";

const space = "plant";

test("uploads are admitted, rejected and retired, and every view agrees", async () => {
  const { admin, developer, reader } = await startDock();
  const wideModel = trained(0, 8);
  const card = { description: "# Wide", tags: ["all", "all"], licence: "MIT" };
  const narrow = await upload(
    admin,
    newSpace({ policy: "coverage", threshold: 0.5, w: "exact" }),
    trained(0, 2),
    "narrow",
  );
  const far = await upload(developer, space, trained(20, 22), "far");
  const copy = await upload(developer, space, trained(20, 22, { seed: 2 }), "far");
  const wide = await upload(developer, space, { ...wideModel, card }, "wide");

  expect(narrow).toMatchObject({ state: "active", format: "lightgbm", version: 1 });
  expect(copy).toMatchObject({ state: "rejected", version: 2, versions: [{ id: copy.id }, { id: far.id }] });
  expect(copy.names[copy.decisions[0].reason.cover.other]).toMatchObject({ name: "far", version: 1 });
  expect(wide).toMatchObject({ ...card, tags: ["all"], decisions: [{ retired: [narrow.id] }] });
  const retired = await getLearnware(reader, { id: narrow.id });
  expect(retired.decisions.map(({ outcome }) => outcome)).toEqual(["admitted", "retired"]);
  expect(await getUploadStatus(reader, { id: narrow.id })).toMatchObject({ state: "retired", message: null });

  expect((await getSpace(reader, { space })).counts).toEqual({
    queued: 0,
    active: 2,
    rejected: 1,
    retired: 1,
    held: 0,
    failed: 0,
  });
  expect(await listLearnwares(developer, { mine: true, page: 2, pageSize: 2 })).toMatchObject({
    total: 3,
    items: [{ id: far.id }],
  });
  expect(await listDecisions(admin, { space, outcome: "retired" })).toMatchObject({
    total: 1,
    names: { [wide.id]: { name: "wide" } },
  });
  const curve = async (maxPoints) =>
    (await getSizeCurve(admin, { space, maxPoints })).map(({ uploads, active }) => [uploads, active]);
  expect(await curve(10)).toEqual([
    [1, 1],
    [2, 2],
    [3, 2],
    [4, 2],
  ]);
  expect(await curve(2)).toEqual([
    [1, 1],
    [4, 2],
  ]);

  expect((await getTree(admin, { space })).map(({ learnware }) => learnware.name)).toEqual([
    "narrow",
    "far",
    "wide",
  ]);
  expect((await getTreeNode(admin, { space, task: narrow.id })).handlers).toMatchObject([{ name: "wide" }]);

  const found = await searchSpace(reader, { space, spec: trained(0, 2, { seed: 3 }).spec });
  expect(found.matches.map(({ learnware }) => found.learnwares[learnware].name)).toEqual(["wide", "far"]);
  const download = await downloadModel(reader, { id: wide.id });
  expect(await new Response(download.content).text()).toBe(new TextDecoder().decode(wideModel.bytes));
});

test("a model that does not do the space's job is refused by cause, and nothing is stored", async () => {
  const { dock, developer } = await startDock();
  const model = trained(0, 1, { classes: ["no", "yes"] });
  await upload(developer, newSpace(undefined, { ...LAYOUT, task: "classification" }), model);
  const signed = (change) => ({ ...model, signature: { ...model.signature, ...change } });
  for (const [bad, message] of [
    [signed({ inputs: ["x", "height"] }), 'needs "height"'],
    [signed({ classes: null }), "This is a regression model, but the space is for classification."],
    [signed({ classes: ["0", "1"] }), `("0" and "1") share none with the space's ("no" and "yes")`],
    [{ ...model, spec: { ...model.spec, columns: ["x", "z"] } }, 'no column "y"'],
    [{ ...model, spec: { ...model.spec, weights: [1] } }, "inconsistent"],
  ]) {
    await expect(submit(developer, space, bad)).rejects.toThrow(message);
  }
  await expect(submit(developer, newSpace(), model)).rejects.toMatchObject({ code: "conflict" });
  await expect(submit(developer, { ...newSpace(), name: "other" }, model)).rejects.toThrow(
    "space is for regression",
  );
  await expect(submit(developer, { ...newSpace(), name: "A b" }, model)).rejects.toThrow(
    "A space's name has",
  );
  expect([await dock.db.space.count(), await dock.db.learnware.count()]).toEqual([1, 1]);

  await upload(developer, space, trained(5, 6, { classes: ["yes", "maybe"] }));
  expect((await getSpace(developer, { space })).classes.sort()).toEqual(["maybe", "no", "yes"]);
});

test("a model that cannot be run fails with its cause, and leaves the space as it was", async () => {
  const { admin } = await startDock();
  const model = trained(0, 1);
  await upload(admin, newSpace(), model);
  const before = await getTree(admin, { space });
  const overflowing = new TextDecoder()
    .decode(model.bytes)
    .replace(/^leaf_value=.*/gm, (line) => line.replace(/(?<=[= ])\S+/g, "1e308"));
  for (const [bad, message] of [
    [{ ...model, bytes: "Dear dock, here is my model." }, /not a model/],
    [{ ...model, bytes: overflowing }, /not finite/],
    [{ ...model, signature: { inputs: ["x"], classes: null } }, /has 2 inputs/],
  ]) {
    const { id } = await upload(admin, space, bad);
    expect(await getUploadStatus(admin, { id })).toMatchObject({
      state: "failed",
      message: expect.stringMatching(message),
    });
  }
  expect(await getTree(admin, { space })).toEqual(before);
  expect(await getSizeCurve(admin, { space })).toHaveLength(1);
});

test("a failed first upload leaves no space and frees the name", async () => {
  const { developer } = await startDock();
  const model = trained(0, 1);
  expect(await upload(developer, newSpace(), { ...model, bytes: "junk" })).toMatchObject({
    state: "failed",
    space: null,
  });
  expect((await listSpaces(developer, {})).items).toEqual([]);
  expect(await upload(developer, newSpace(), model)).toMatchObject({ state: "active", space, version: 1 });
});
