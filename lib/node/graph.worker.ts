import { parentPort } from "node:worker_threads";
import * as runtime from "onnxruntime-web";
import { serveGraphs } from "../dock/model/graph/sessions";

const answer = serveGraphs(runtime);
parentPort?.on("message", async (request) => parentPort?.postMessage(await answer(request)));
