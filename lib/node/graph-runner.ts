import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { Worker, type WorkerOptions } from "node:worker_threads";
import type { GraphRunner } from "../dock/model/graph/runner";
import { WorkerRunner, type StartWorker } from "../dock/model/graph/worker-runner";

/** The runtime prints as it fails, and standard output belongs to the command. */
const OPTIONS: WorkerOptions = {
  stdout: true,
  stderr: true,
  execArgv: [],
  resourceLimits: { maxOldGenerationSizeMb: 1024 },
};

function newThread(): Worker {
  if (!import.meta.url.endsWith(".ts"))
    return new Worker(new URL("./graph.worker.js", import.meta.url), OPTIONS);
  // From source, a thread needs a TypeScript loader of its own.
  const entry = JSON.stringify(new URL("./graph.worker.ts", import.meta.url).href);
  const loader = JSON.stringify(pathToFileURL(createRequire(import.meta.url).resolve("tsx/cjs/api")).href);
  return new Worker(`import(${loader}).then((tsx) => tsx.require(${entry}, ${entry}))`, {
    ...OPTIONS,
    eval: true,
  });
}

export const startGraphThread: StartWorker = (answer, fail) => {
  const thread = newThread().on("message", answer).on("error", fail);
  // A job's timer keeps the process alive, and an idle thread does not.
  thread.unref();
  return { post: (request) => thread.postMessage(request), terminate: () => void thread.terminate() };
};

export const graphRunner: GraphRunner = new WorkerRunner(startGraphThread);
