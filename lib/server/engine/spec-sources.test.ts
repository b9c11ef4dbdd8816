import { expect, test } from "vitest";
import { overlapping } from "../../../test/support/history";
import { newSpace, startDock, upload } from "../../../test/support/server";
import { cellsOf } from "../../dock/spec/points";
import { eraseLearnware } from "../lifecycle/erase-learnware";
import { specsOnDemand, wholeSpecs } from "./spec-sources";

test("specs read on demand equal whole ones, however few are kept, and an erased one is refused", async () => {
  const { admin, dock } = await startDock();
  const ids = [];
  for (const [at, model] of overlapping(3).entries())
    ids.push((await upload(admin, at === 0 ? newSpace() : "plant", model)).id);
  const read = (source) => dock.snapshots.$transaction((tx) => source(tx, [...ids, 99]));
  const [whole, lazy] = [await read(wholeSpecs), await read(specsOnDemand(dock, 1))];
  expect(whole.size).toBe(3);
  expect(structuredClone(lazy)).toEqual(structuredClone(whole));

  await eraseLearnware(admin, { id: ids[1] });
  expect([...(await read(specsOnDemand(dock))).keys()].sort()).toEqual([ids[0], ids[2]]);
  if (dock.specsNow) expect(() => cellsOf(lazy.get(ids[1]))).toThrow("was erased");
});
