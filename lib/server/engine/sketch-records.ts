// Sketching every task would be most of the cost of loading a large space, so the worker stores the sketches.
import { decode, encode } from "@msgpack/msgpack";
import { range } from "d3-array";
import { z } from "zod";
import type { Change } from "../../dock/space/change";
import type { Space } from "../../dock/space/space";

const TASKS_A_RECORD = 1000;

const recordSchema = z.object({
  version: z.literal(1),
  tasks: z.array(z.int()),
  // Copied, because a typed array cannot start at an odd offset of the message.
  sketches: z.instanceof(Uint8Array).transform((bytes) => new Uint8Array(bytes)),
});

/** Of the tasks that a change brings, and of all that stay when it begins an epoch. Call it before `space.apply`. */
export function sketchRecords(space: Space, { epoch, tasks, uploads, erased }: Change): Uint8Array[] {
  // The first epoch rests on an upload that the space does not hold yet.
  if (epoch && uploads.length > 0) return [];
  const ids = [...(epoch ? space.tasks.keys() : []), ...tasks.map(({ id }) => id)].filter(
    (id) => !erased.includes(id),
  );
  const sketchOf = (id: number): Uint8Array => {
    const { spec } = space.uploads.get(id) ?? uploads.find((upload) => upload.id === id)!;
    return space.geometryFor(epoch ?? space.epoch!).packedSketch(spec);
  };
  return range(0, ids.length, TASKS_A_RECORD).map((first) => {
    const some = ids.slice(first, first + TASKS_A_RECORD);
    return encode({ version: 1, tasks: some, sketches: Buffer.concat(some.map(sketchOf)) });
  });
}

/** Each task's packed sketch, or null for a record that cannot be read. */
export function unpackSketches(record: Uint8Array): [task: number, packed: Uint8Array][] | null {
  try {
    const { tasks, sketches } = recordSchema.parse(decode(record));
    const size = sketches.length / tasks.length;
    return size % 4 === 0
      ? tasks.map((task, at) => [task, sketches.subarray(at * size, (at + 1) * size)])
      : null;
  } catch {
    return null;
  }
}

/** Call it after `space.apply`. What cannot be read is worked out again when it is needed. */
export function adoptSketches({ footing, tasks }: Space, records: Uint8Array[]): void {
  for (const record of records)
    for (const [task, packed] of unpackSketches(record) ?? [])
      if (tasks.has(task)) footing!.geometry.adopt(tasks.get(task)!.spec, packed);
}
