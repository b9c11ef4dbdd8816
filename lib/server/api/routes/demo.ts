import { z } from "zod";
import { getDemo } from "../../demo/get-demo";
import { getSearchSample, getUploadSample } from "../../demo/get-samples";
import { removeDemo } from "../../demo/remove-demo";
import { startDemo } from "../../demo/start-demo";
import { type Route, route } from "../route";

const status = z.looseObject({ state: z.string(), decided: z.int(), planned: z.int() });
const sample = { answer: z.looseObject({ space: z.string(), target: z.string() }) };

// prettier-ignore
export const DEMO_ROUTES: Route[] = [
  route("GET /demo", { getDemo }, "See how far the demo is", { answer: status }),
  route("PUT /demo", { startDemo }, "Fill the dock with the demo"),
  route("DELETE /demo", { removeDemo }, "Remove the demo, and all that was sent to its spaces"),
  route("GET /demo/upload-sample", { getUploadSample }, "Get a model and tables to upload", sample),
  route("GET /demo/search-sample", { getSearchSample }, "Get tables to search with", sample),
];
