import { create as contentDisposition } from "content-disposition";
import { STATUS } from "../api/wire";
import type { Failure, Result } from "../errors";
import type { Download } from "../learnwares/download-model";

/** `failure` sets the status. */
export function jsonResponse(body: unknown, failure?: Failure): Response {
  const headers = new Headers({ "Cache-Control": "no-store" });
  if (failure?.retryAfter) headers.set("Retry-After", String(failure.retryAfter));
  if (failure?.code === "unauthenticated") headers.set("WWW-Authenticate", "Bearer");
  return Response.json(body, { status: failure ? STATUS[failure.code] : 200, headers });
}

/** The pages' own routes answer in the shape that actions do. */
export const respond = (result: Result<unknown>): Response =>
  jsonResponse(result, result.ok ? undefined : result.error);

export function fileResponse({ content, fileName, bytes }: Download): Response {
  return new Response(content, {
    headers: {
      "Content-Type": "application/octet-stream",
      "Content-Length": String(bytes),
      "Content-Disposition": contentDisposition(fileName),
      "Cache-Control": "private, no-cache",
    },
  });
}

export interface LearnwareRoute {
  params: Promise<{ id: string }>;
}
