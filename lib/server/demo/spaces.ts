import { sum } from "d3-array";
import { DIAMONDS } from "./diamonds";
import { WEATHER } from "./weather";

export const DEMO_SPACES = [DIAMONDS, WEATHER];
export const PLANNED_UPLOADS = sum(DEMO_SPACES, ({ uploads }) => uploads.length);

/** A planned upload, by its positions in the plan. */
export interface Place {
  space: number;
  upload: number;
}

/** Its idempotency key, so that two processes that fill one dock send it once. */
export const uploadKey = ({ space, upload }: Place): string => `demo-${space}-${upload}`;
