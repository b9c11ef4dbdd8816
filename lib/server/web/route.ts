import type { ErrorCode, Result } from "../errors";

const STATUS: Record<ErrorCode, number> = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  "not-found": 404,
  conflict: 409,
  gone: 410,
  "too-large": 413,
  "too-many": 429,
  internal: 500,
  unavailable: 503,
};

/** Routes answer in the shape that actions do. */
export function respond(result: Result<unknown>): Response {
  return Response.json(result, {
    status: result.ok ? 200 : STATUS[result.error.code],
    headers: { "Cache-Control": "no-store" },
  });
}

export interface LearnwareRoute {
  params: Promise<{ id: string }>;
}
