import { existsSync } from "node:fs";
import { join } from "node:path";

/** Reference data that may lie beside the checkout. Tests that need it are skipped without it. */
export const sharedPath = (...parts) => join(import.meta.dirname, "../../../shared", ...parts);
export const hasShared = existsSync(sharedPath("formats"));

export const fixturePath = (...parts) => join(import.meta.dirname, "../fixtures", ...parts);
