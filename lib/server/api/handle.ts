import { listed } from "../../dock/filter/wording";
import { identify, identifyToken } from "../accounts/identify";
import type { Dock } from "../dock";
import { DockError, toResult } from "../errors";
import type { Download } from "../learnwares/download-model";
import type { Caller } from "../operation";
import { fileResponse, jsonResponse } from "../web/route";
import { admit } from "./admit";
import { cursorPage } from "./cursors";
import { DOORS } from "./doors";
import { openApiDocument } from "./openapi";
import { readInput, SMALL_JSON_BYTES } from "./read-input";
import { matchPath } from "./route";
import { ROUTES } from "./routes";
import { API_ROOT } from "./wire";

const CSV_HEADERS = { "Content-Type": "text/csv; charset=utf-8", "Cache-Control": "no-store" };

function callerOf(dock: Dock, headers: Headers): Promise<Caller | null> {
  // A proxy in front may have an Authorization header of its own.
  const token = /^Bearer\b\s*(.*)/i.exec(headers.get("authorization") ?? "")?.[1];
  return token === undefined ? identify(dock, headers) : identifyToken(dock, token);
}

async function answer(dock: Dock, request: Request): Promise<Response> {
  const { method, headers } = request;
  const path = new URL(request.url).pathname.slice(API_ROOT.length);
  if (method === "GET" && path === "/openapi.json") return jsonResponse(openApiDocument());

  const segments = path.split("/");
  const here = [...ROUTES, ...DOORS].filter((endpoint) => matchPath(endpoint, segments));
  const endpoint = here.find((endpoint) => endpoint.method === method);
  if (!endpoint) {
    const hint =
      here.length > 0
        ? `It takes ${listed(here.map(({ method }) => method))}`
        : `See ${API_ROOT}/openapi.json`;
    throw new DockError("not-found", `The API has no ${method} ${path || "/"}. ${hint}.`);
  }
  const parameters = matchPath(endpoint, segments)!;

  if ("open" in endpoint) {
    const input = await readInput(endpoint, request, parameters, SMALL_JSON_BYTES);
    const response = jsonResponse({});
    for (const cookie of await endpoint.open(dock, input as never, headers))
      response.headers.append("Set-Cookie", cookie);
    return response;
  }
  const caller = await admit(await callerOf(dock, headers), endpoint.operation, headers);
  const input = await readInput(endpoint, request, parameters);
  if (endpoint.cursor) return jsonResponse(await cursorPage(caller, endpoint, input));
  const value = await endpoint.operation(caller, input as never);
  if (endpoint.answer === "file") return fileResponse(value as Download);
  if (endpoint.answer === "csv") return new Response(value as ReadableStream, { headers: CSV_HEADERS });
  return jsonResponse(value === undefined ? {} : value);
}

/** Answers any request under /api/v1. */
export async function handleApi(dock: Dock, request: Request): Promise<Response> {
  const result = await toResult(() => answer(dock, request));
  return result.ok ? result.value : jsonResponse({ error: result.error }, result.error);
}
