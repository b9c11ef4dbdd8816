import { z } from "zod";
import { listed } from "../../dock/filter/wording";
import { MAX_MODEL_BYTES, megabytes } from "../../dock/model/limits";
import { MAX_SPEC_BYTES } from "../../dock/spec/file";
import { remembered } from "../../dock/remembered";
import { quoted } from "../../dock/table/names";
import { DockError, isRefusal } from "../errors";
import { parseInput } from "../operation";
import { HEADERS, type Places, placesOf } from "./places";
import type { Endpoint } from "./route";

type Input = Record<string, unknown>;

/** The largest spec, with room for what comes with it. */
const MAX_JSON_BYTES = MAX_SPEC_BYTES + 2 * 2 ** 20;
/** For those who have not signed in. */
export const SMALL_JSON_BYTES = 2 ** 20;

const objectSchema = z.record(z.string(), z.unknown(), "The body must be a JSON object.");
const described = new WeakMap<z.ZodType, z.core.JSONSchema.BaseSchema>();

/** An address holds only text. What does not convert is left for the operation's schema to refuse. */
function fromText(field: z.ZodType, texts: string[]): unknown {
  const { type, items } = remembered(described, field, () =>
    z.toJSONSchema(field, { io: "input", unrepresentable: "any" }),
  );
  if (type === "array") return texts.map((text) => converted(text, (items as { type?: string }).type));
  return texts.length > 1 ? texts : converted(texts[0], type);
}

function converted(text: string, type: unknown): unknown {
  if (type === "integer" || type === "number") return text.trim() === "" ? text : Number(text);
  return type === "boolean" && /^(true|false)$/.test(text) ? text === "true" : text;
}

/** A misspelt field would otherwise be dropped in silence. */
function checkNames(names: string[], allowed: object, place: string): void {
  const unknown = names.find((name) => !Object.hasOwn(allowed, name));
  if (unknown === undefined) return;
  const takes = listed(Object.keys(allowed).map(quoted)) || "nothing";
  throw new DockError("invalid", `The ${place} has ${quoted(unknown)}, but takes ${takes}.`);
}

function bounded(request: Request, limit: number): Request | Response {
  const { body, headers } = request;
  const check = (bytes: number): void => {
    if (bytes > limit) throw new DockError("too-large", `This request can have at most ${megabytes(limit)}.`);
  };
  check(Number(headers.get("content-length")));
  // HTTP itself ends a body at the length that it announces.
  if (headers.has("content-length")) return request;
  let seen = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      check((seen += chunk.length));
      controller.enqueue(chunk);
    },
  });
  return new Response(body?.pipeThrough(counter), { headers });
}

async function readBody(request: Request, places: Places, limit: number): Promise<Input> {
  const fileNames = Object.keys(places.files);
  try {
    const form = fileNames.length > 0 ? await bounded(request, MAX_MODEL_BYTES + limit).formData() : null;
    const text = await (form ? new Response(form.get("input")) : bounded(request, limit)).text();
    const json = parseInput(objectSchema, JSON.parse(text || "{}"));
    checkNames(Object.keys(json), places.json, "body");
    return { ...json, ...Object.fromEntries(fileNames.map((name) => [name, form!.get(name)])) };
  } catch (error) {
    if (isRefusal(error)) throw error;
    const parts = listed([...fileNames.map(quoted), 'the JSON "input"']);
    throw new DockError(
      "invalid",
      `The body must be ${fileNames.length > 0 ? `a multipart form of ${parts}` : "JSON"}.`,
    );
  }
}

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    throw new DockError("invalid", "The path has a % that encodes nothing.");
  }
}

/** Gathers an operation's input from a request's path, query, headers and body. */
export async function readInput(
  endpoint: Endpoint,
  request: Request,
  parameters: Record<string, string>,
  limit = MAX_JSON_BYTES,
): Promise<Input> {
  const places = placesOf(endpoint);
  const { headers, method } = request;
  if (places.streamed)
    return {
      content: request.body ?? new Blob().stream(),
      announcedBytes: Number(headers.get("content-length")),
    };

  const query = new URL(request.url).searchParams;
  checkNames([...query.keys()], places.query, "query");
  const input = method === "GET" || method === "DELETE" ? {} : await readBody(request, places, limit);
  for (const name of query.keys()) input[name] = fromText(places.query[name], query.getAll(name));
  for (const name in places.header) input[name] = headers.get(HEADERS[name]) ?? undefined;
  for (const name in places.path) input[name] = fromText(places.path[name], [decoded(parameters[name])]);
  return input;
}
