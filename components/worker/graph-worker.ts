import * as runtime from "onnxruntime-web/wasm";
import type { GraphRequest } from "@/lib/dock/model/graph/runner";
import { serveGraphs } from "@/lib/dock/model/graph/sessions";

runtime.env.wasm.wasmPaths = `${self.origin}/generated/onnx/`;
const answer = serveGraphs(runtime);

self.onmessage = ({ data }: MessageEvent<GraphRequest>) => {
  answer(data).then((reply) => self.postMessage(reply), reportError);
};
