import { join } from "node:path";

/** The package's folder. This file is two levels below it both as source and in dist/<version>/. */
export const packageRoot = join(import.meta.dirname, "../..");

/** The bundled form of engine/engine.worker.ts. */
export const engineWorkerFile = join(import.meta.dirname, "engine.worker.js");
