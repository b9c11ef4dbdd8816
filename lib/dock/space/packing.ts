import { decode, encode } from "@msgpack/msgpack";
import { z } from "zod";
import type { Outputs } from "../filter/loss";

/** One model's loss on one task. */
export interface Measurement {
  model: number;
  task: number;
  loss: number;
}

const VERSION = 1;
const version = z.literal(VERSION, "This data was stored by a newer version of Learnware Dock");

// Copied, because a typed array cannot start at an odd offset of the message.
const buffer = z.instanceof(Uint8Array).transform((bytes) => new Uint8Array(bytes).buffer);

const outputsSchema = z.object({
  version,
  classes: z.array(z.string()).nullable(),
  values: buffer.transform((bytes) => new Float64Array(bytes)),
});

export function packOutputs({ classes, values }: Outputs): Uint8Array {
  return encode({ version: VERSION, classes, values });
}

export function unpackOutputs(packed: Uint8Array): Outputs {
  const { classes, values } = outputsSchema.parse(decode(packed));
  return { classes, values };
}

const lossesSchema = z.object({
  version,
  tasks: buffer.transform((bytes) => new Int32Array(bytes)),
  models: buffer.transform((bytes) => new Int32Array(bytes)),
  losses: buffer.transform((bytes) => new Float32Array(bytes)),
});

/** Packs the losses of `learnware`'s model on any tasks, then those of other models on its task. */
export function packLosses(learnware: number, measurements: readonly Measurement[]): Uint8Array {
  const ofModel = measurements.filter(({ model }) => model === learnware).sort((a, b) => a.task - b.task);
  const onTask = measurements.filter(({ model }) => model !== learnware).sort((a, b) => a.model - b.model);
  return encode({
    version: VERSION,
    tasks: Int32Array.from(ofModel, ({ task }) => task),
    models: Int32Array.from(onTask, ({ model }) => model),
    losses: Float32Array.from([...ofModel, ...onTask], ({ loss }) => loss),
  });
}

/** What `packLosses` took: the losses on `tasks` come first, then those of `models`. */
export type StoredLosses = Omit<z.output<typeof lossesSchema>, "version">;

export const readLosses = (packed: Uint8Array): StoredLosses => lossesSchema.parse(decode(packed));

export function unpackLosses(learnware: number, packed: Uint8Array): Measurement[] {
  const { tasks, models, losses } = readLosses(packed);
  return Array.from(losses, (loss, at) =>
    at < tasks.length
      ? { model: learnware, task: tasks[at], loss }
      : { model: models[at - tasks.length], task: learnware, loss },
  );
}
