import type { Predictor } from "../model/predictor";
import { NotFinite } from "../model/refusals";
import { Refusal } from "../refusal";
import { MAX_POINTS } from "../spec/spec";
import { UnreadableCell } from "../table/columns";
import type { Part } from "./parts";
import { stackPoints } from "./stack";

/** One call of a model takes enough rows to spread its start-up cost, and few enough to stay in the cache. */
const BATCH_ROWS = 4096;
const BATCH_CELLS = 2 ** 20;

/** Lent to one batch at a time, since fresh memory for each would cost as much as a small forest does. */
let spareRoom: Float64Array | undefined;

type Take = (part: Part, outputs: Float64Array) => void;

/**
 * Hands over a model's outputs on each part, while they are in the cache. Those on which it is refused, or not finite, are left out.
 * The points need no index: finding each value's place among a model's own cuts costs little beside its trees.
 */
export async function runOnParts(predictor: Predictor, parts: readonly Part[], take: Take): Promise<void> {
  try {
    for (const batch of batchesOf(parts)) await run(predictor, batch, take);
  } catch (error) {
    // A model that passed its time limit would pass it again on each batch that is left.
    if (!(error instanceof Refusal)) throw error;
  }
}

function batchesOf(parts: readonly Part[]): Part[][] {
  const batches: Part[][] = [];
  let room = 0;
  for (const part of parts) {
    if (room < part.weights.length) {
      batches.push([]);
      room = Math.min(BATCH_ROWS, BATCH_CELLS / part.spec.columns.length - MAX_POINTS);
    }
    batches.at(-1)!.push(part);
    room -= part.weights.length;
  }
  return batches;
}

async function run(predictor: Predictor, parts: Part[], take: Take): Promise<void> {
  const outputs = await outputsOn(predictor, parts);
  if (outputs instanceof UnreadableCell) {
    // Such a cell, like a name where the model takes a code, is found before it runs. So trying each part costs little.
    if (parts.length > 1) for (const part of parts) await run(predictor, [part], take);
    return;
  }
  const all = outputs instanceof NotFinite ? outputs.outputs : outputs;
  const width = predictor.signature.classes?.length ?? 1;
  let end = 0;
  for (const part of parts) {
    const own = all.subarray(end, (end += part.weights.length * width));
    if (all === outputs || own.every(Number.isFinite)) take(part, own);
  }
}

async function outputsOn(
  predictor: Predictor,
  parts: Part[],
): Promise<Float64Array | NotFinite | UnreadableCell> {
  const room = spareRoom ?? new Float64Array(BATCH_CELLS);
  spareRoom = undefined;
  try {
    const outputs = await predictor.predict(stackPoints(parts, room));
    return outputs.buffer === room.buffer ? outputs.slice() : outputs;
  } catch (error) {
    if (error instanceof NotFinite || error instanceof UnreadableCell) return error;
    throw error;
  } finally {
    spareRoom = room;
  }
}
