// Makes a large space in seconds, by copying each model of one that bench/scale.ts filled and left all active.
//   npx tsx bench/scale-copy.ts FOLDER UPLOADS
// It is for timing only. A copy shares its original's node, as equal specs do, so the tree stays small.
import { range } from "d3-array";
import { changeOf } from "../lib/dock/space/outcome";
import { Space } from "../lib/dock/space/space";
import { readChange } from "../lib/server/engine/change-rows";
import { commitOutcome } from "../lib/server/engine/commit";
import { adoptSketches, sketchRecords } from "../lib/server/engine/sketch-records";
import { parseSpace } from "../lib/server/spaces/stored-space";
import { withStorage } from "../lib/server/storage/storage";

const [folder, size] = process.argv.slice(2);

await withStorage({ folder }, async ({ db }) => {
  const { id: spaceId, layout, settings } = parseSpace(await db.space.findFirstOrThrow());
  const rows = await db.learnware.findMany({ include: { content: true }, orderBy: { id: "asc" } });
  if (rows.some(({ id, state }, at) => state !== "active" || id !== at + 1))
    throw new Error("Every upload must be active.");
  const before = await readChange(db, spaceId, 0);
  const space = new Space(layout, settings);
  space.apply(before);
  adoptSketches(space, before.sketches!);

  const ids = range(rows.length + 1, Number(size) + 1);
  const original = (id: number): number => 1 + ((id - 1) % rows.length);
  function copies<Item>(items: Item[], idOf: (item: Item) => number, copy: (id: number) => object): Item[] {
    const byId = new Map(items.map((item) => [idOf(item), item]));
    return ids.map((id) => ({ ...byId.get(original(id))!, ...copy(id) }));
  }
  const made = copies(
    rows,
    ({ id }) => id,
    (id) => ({ id, name: `copy-${id}` }),
  );
  await db.learnware.createMany({ data: made.map((row) => ({ ...row, content: undefined })) });
  await db.learnwareContent.createMany({
    data: made.map(({ id, content }) => ({ ...content!, learnwareId: id })),
  });

  const parts = {
    epoch: { ...space.epoch!, index: space.epoch!.index + 1, event: space.number + 1, tasks: Number(size) },
    uploads: copies(
      before.uploads,
      ({ id }) => id,
      (id) => ({ id }),
    ),
    standings: copies(
      before.standings,
      ({ learnware }) => learnware,
      (learnware) => ({ learnware }),
    ),
    tasks: copies(
      before.tasks,
      ({ id }) => id,
      (id) => ({ id }),
    ),
    nodes: [
      ...before.nodes,
      ...ids.map((task) => ({ task, parent: original(task), level: null, covdist: 0 })),
    ],
    losses: [
      ...before.losses,
      ...copies(
        before.losses,
        ({ learnware }) => learnware,
        (learnware) => ({ learnware }),
      ),
    ],
  };
  for (const upload of parts.uploads) space.uploads.set(upload.id, upload);
  const change = changeOf(space, parts);
  const sketches = sketchRecords(space, { ...change, uploads: [] });
  await commitOutcome(db, spaceId, "epoch", { change: { ...change, sketches }, decisions: [] });
});
