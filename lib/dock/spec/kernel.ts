import { z } from "zod";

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
