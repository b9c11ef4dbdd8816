import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { fill, overlapping } from "../../../../test/support/history";
import { startDock, submit, trained, upload } from "../../../../test/support/server";
import { EMBEDDED } from "../../../../test/support/settings";
import { eraseLearnware } from "../../lifecycle/erase-learnware";

/** The files of a folder that hold any of these texts or numbers. */
function holding(folder, traces) {
  const patterns = traces.flatMap((trace) =>
    typeof trace === "number" ? [String(trace), Buffer.from(Float64Array.of(trace).buffer)] : trace,
  );
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .filter((path) => patterns.some((pattern) => readFileSync(path).includes(pattern)));
}

test.each(["active", "failed"])(
  "an erased %s upload leaves no bytes in a running dock's folder",
  async (state) => {
    const { dock, admin, folder } = await startDock(undefined, undefined, EMBEDDED);
    const models = overlapping(12);
    await fill(admin, models.slice(0, 4));
    const model = trained(100, 101, { seed: 99 });
    const bytes = state === "active" ? model.bytes : "a file that is no model";
    const card = { description: "A private remark.", tags: ["private-tag"], licence: "Private licence" };
    const learnware = await upload(admin, "plant", { ...model, bytes, card });
    expect(learnware.state).toBe(state);
    for (const later of models.slice(4)) await submit(admin, "plant", later);
    await dock.queue.idle();

    const points = model.spec.points.map(([x]) => x).filter((x) => String(x).length > 7);
    const traces = [card.description, ...card.tags, card.licence, Buffer.from(bytes), ...points];
    for (const trace of traces.slice(0, 5)) expect(holding(folder, [trace])).not.toEqual([]);
    await eraseLearnware(admin, { id: learnware.id });
    await dock.queue.idle();
    await vi.waitFor(() => expect(holding(folder, traces)).toEqual([]));
  },
);
