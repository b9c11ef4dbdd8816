import { Refusal } from "../refusal";
import { MAX_COLUMNS } from "../space/layout";

/** For a file, and for what a zip expands to. */
export const MAX_MODEL_BYTES = 256 * 2 ** 20;
export const MAX_CLASSES = 1000;

export const megabytes = (bytes: number): string => `${Math.ceil(bytes / 2 ** 20).toLocaleString("en")} MB`;

export function checkModelSize(bytes: number): void {
  if (bytes <= MAX_MODEL_BYTES) return;
  throw new Refusal(`The model takes ${megabytes(bytes)}, and the limit is ${megabytes(MAX_MODEL_BYTES)}.`);
}

/** A real file spends four bytes or more on a value, and far more on a list, an object or a line. */
export const MAX_VALUES = MAX_MODEL_BYTES / 4;
export const MAX_PARTS = MAX_MODEL_BYTES / 64;

/** Stops a file that is within the size limit, but whose many tiny pieces would exhaust memory. */
export function checkPieces(count: number, limit: number): void {
  if (count > limit) throw new Refusal("The model file has more pieces than the dock's limit allows.");
}

function checkCount(count: number, limit: number, things: string): number {
  if (Number.isInteger(count) && count >= 1 && count <= limit) return count;
  throw new Refusal(`The model says that it has ${count} ${things}. The dock takes from 1 to ${limit}.`);
}

export const checkInputCount = (count: number): number => checkCount(count, MAX_COLUMNS, "inputs");
export const checkScoreCount = (count: number): number => checkCount(count, MAX_CLASSES, "classes");
