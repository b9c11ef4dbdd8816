import { createWriteStream } from "node:fs";
import { realpath, rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { range } from "d3-array";
import type { ClassLabel } from "../dock/model/model";
import { likeliestClasses, predictionColumns } from "../dock/model/predictions";
import type { Predictor } from "../dock/model/predictor";
import { Refusal } from "../dock/refusal";
import type { ReadOptions } from "../dock/table/options";
import { readBatches } from "../dock/table/batches";
import { csvLines, csvOfColumns, csvWithColumns } from "../dock/table/write";

export interface OutputOptions {
  json?: boolean;
  output?: string;
}

/** Runs a predictor over a file, of which `reading.columns` are its inputs, and gives the result as asked. */
export async function writePredictions(
  predictor: Predictor,
  file: Blob,
  reading: ReadOptions,
  { json, output }: OutputOptions,
  classes: readonly ClassLabel[] | null = predictor.signature.classes,
): Promise<void> {
  const options = { ...reading, only: true };
  const labels = predictor.signature.classes;
  // Nothing is printed until every row has passed, so that a refusal leaves no half of a result.
  const batches: Float64Array[] = [];
  if (output === undefined) {
    for await (const batch of readBatches(file, options)) batches.push(await predictor.predict(batch));
  } else {
    const lines = csvWithColumns(file, options, async (batch) => {
      const outputs = await predictor.predict(batch);
      if (json) batches.push(outputs);
      return predictionColumns(outputs, labels);
    });
    await writeWhole(output, lines);
    if (!json) return;
  }
  await pipeline(json ? jsonPieces(batches, classes) : csvPieces(batches, labels), process.stdout, {
    end: false,
  }).catch((error: NodeJS.ErrnoException) => {
    // A reader such as `head` may have all that it wants.
    if (error.code !== "EPIPE") throw error;
  });
}

export async function checkNotAnInput(output: string | undefined, inputs: readonly string[]): Promise<void> {
  if (output === undefined) return;
  const [target, ...sources] = await Promise.all(
    [output, ...inputs].map((path) => realpath(path).catch(() => path)),
  );
  if (sources.includes(target))
    throw new Refusal(`--output would overwrite ${output}, which this command reads.`);
}

/** An earlier file of that name stays until the new one is complete. */
async function writeWhole(path: string, lines: AsyncIterable<string>): Promise<void> {
  const draft = `${path}.${process.pid}.partial`;
  try {
    await pipeline(lines, createWriteStream(draft));
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    const { syscall, code } = error as NodeJS.ErrnoException;
    throw syscall ? new Refusal(`Cannot write ${path} (${code}).`) : error;
  }
}

function* csvPieces(batches: Float64Array[], classes: readonly string[] | null): Iterable<string> {
  yield csvLines([predictionColumns(new Float64Array(), classes).map(({ name }) => name)]);
  for (const outputs of batches) yield csvOfColumns(predictionColumns(outputs, classes));
}

/** In pieces, since ten million rows make more text than one string can hold. */
function* jsonPieces(batches: Float64Array[], classes: readonly ClassLabel[] | null): Iterable<string> {
  function* list(name: string, items: (outputs: Float64Array) => unknown[]): Iterable<string> {
    yield `"${name}":[`;
    for (const [at, outputs] of batches.entries())
      yield (at > 0 ? "," : "") + JSON.stringify(items(outputs)).slice(1, -1);
    yield "]";
  }
  yield "{";
  if (classes) {
    const width = classes.length;
    yield `"classes":${JSON.stringify(classes)},`;
    yield* list("probabilities", (outputs) => {
      const all = Array.from(outputs);
      return range(0, all.length, width).map((start) => all.slice(start, start + width));
    });
    yield ",";
    yield* list("labels", (outputs) =>
      Array.from(likeliestClasses(outputs, width), (winner) => classes[winner]),
    );
  } else yield* list("predictions", (outputs) => Array.from(outputs));
  yield "}\n";
}
