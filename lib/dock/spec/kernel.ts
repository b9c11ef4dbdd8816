import { z } from "zod";
import { clamp } from "./clamp";

/**
 * k(x, y) = exp(-γ‖x − y‖²) in standard units, where a number or date counts as (value − centre) / scale.
 * The arrays follow the space's columns; a category or time column ignores its entries.
 */
export const kernelSchema = z.object({
  gamma: z.number().positive(),
  centres: z.array(z.number()),
  scales: z.array(z.number().positive()),
});
export type Kernel = z.infer<typeof kernelSchema>;

/** The squared distance between unlike categories, as between their one-hot codes. Missing is one more category. */
export const MISMATCH = 2;
/** A missing number sits at its column's centre, and this squared distance away from every number. */
export const GAP = 1;

/** Squared distances times this are halvings: k = 2^(−halvings). */
export const halvingRate = (kernel: Kernel): number => kernel.gamma * Math.LOG2E;

/** A number in the units of the kernel sums, kept within what a 32-bit float can square. */
export function toKernelUnits(value: number, centre: number, factor: number): number {
  return clamp((value - centre) * factor, -1e18, 1e18);
}
