import { z } from "zod";

/** Below this an admin could hardly reach the page that raises it. */
export const LEAST_RATE = 60;

/** What one account may use. */
export const quotasSchema = z.strictObject({
  /** Of model files. One that is sent twice counts once. */
  bytes: z.int().min(0),
  /** Uploads that wait for a decision. */
  queued: z.int32().min(0),
  requestsPerMinute: z.int().min(LEAST_RATE, `Allow at least ${LEAST_RATE} requests a minute.`).max(1e8),
});
export type Quotas = z.infer<typeof quotasSchema>;

export const ownQuotasSchema = quotasSchema.partial();

export const DEFAULT_QUOTAS: Quotas = { bytes: 50e9, queued: 2000, requestsPerMinute: 6000 };
