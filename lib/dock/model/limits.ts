import { Refusal } from "../refusal";
import { MAX_COLUMNS } from "../space/layout";

/** For a file, and for what a zip expands to. */
export const MAX_MODEL_BYTES = 256 * 2 ** 20;
export const MAX_CLASSES = 1000;

export function checkModelSize(bytes: number): void {
  if (bytes <= MAX_MODEL_BYTES) return;
  const megabytes = (size: number): string => `${Math.ceil(size / 2 ** 20).toLocaleString("en")} MB`;
  throw new Refusal(`The model takes ${megabytes(bytes)}, and the limit is ${megabytes(MAX_MODEL_BYTES)}.`);
}

function checkCount(count: number, limit: number, things: string): number {
  if (Number.isInteger(count) && count >= 1 && count <= limit) return count;
  throw new Refusal(`The model says that it has ${count} ${things}. The dock takes from 1 to ${limit}.`);
}

export const checkInputCount = (count: number): number => checkCount(count, MAX_COLUMNS, "inputs");
export const checkScoreCount = (count: number): number => checkCount(count, MAX_CLASSES, "classes");
