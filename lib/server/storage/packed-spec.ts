import type { Spec } from "../../dock/spec/spec";

/** A learnware's spec as its row holds it. */
export const packSpec = (spec: Spec): string => JSON.stringify(spec);

export const unpackSpec = (packed: string): Spec => JSON.parse(packed);
