import { z } from "zod";
import { remembered } from "../../dock/remembered";
import { pagingShape } from "../paging";
import { cursorShape } from "./cursors";
import type { Endpoint } from "./route";

type Shape = Record<string, z.ZodType>;

/** Where in a request each field of an input travels. Both the reader and the OpenAPI document go by it. */
export interface Places {
  path: Shape;
  query: Shape;
  header: Shape;
  json: Shape;
  /** Files. With any, the body is a form, and the JSON is its part named "input". */
  files: Shape;
  /** The body is one file, streamed. */
  streamed: boolean;
}

export const HEADERS: Record<string, string> = { idempotencyKey: "Idempotency-Key" };

const known = new WeakMap<Endpoint, Places>();

function shapeOf(input: z.ZodType): Shape {
  if (input instanceof z.ZodPipe) return shapeOf(input.in as z.ZodType);
  return (input as z.ZodObject<Shape>).shape;
}

const holds = (field: z.ZodType, kind: unknown): boolean => field._zod.bag.Class === kind;

export function placesOf(endpoint: Endpoint): Places {
  return remembered(known, endpoint, () => {
    const { method, path, input, cursor } = endpoint;
    const fields = Object.entries(shapeOf(input)).filter(([name]) =>
      cursor ? !(name in pagingShape) : name !== "startAt",
    );
    const streamed = fields.some(([, field]) => holds(field, ReadableStream));
    const places: Places = {
      path: {},
      query: cursor ? { ...cursorShape } : {},
      header: {},
      json: {},
      files: {},
      streamed,
    };
    for (const [name, field] of streamed ? [] : fields) {
      if (path.includes(`{${name}}`)) places.path[name] = field;
      else if (name in HEADERS) places.header[name] = field;
      else if (method === "GET" || method === "DELETE") places.query[name] = field;
      else places[holds(field, Blob) ? "files" : "json"][name] = field;
    }
    return places;
  });
}
