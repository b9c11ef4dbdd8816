import { enterDemo } from "@/lib/server/demo/link";
import { toResult } from "@/lib/server/errors";
import { requestDock } from "@/lib/server/web/page";

export async function GET(_: Request, { params }: { params: Promise<{ token: string }> }): Promise<Response> {
  const result = await toResult(async () => enterDemo(await requestDock(), (await params).token));
  const headers = new Headers({ "Cache-Control": "no-store" });
  if (!result.ok) return new Response(result.error.message, { status: 410, headers });
  headers.set("Location", "/");
  for (const cookie of result.value) headers.append("Set-Cookie", cookie);
  return new Response(null, { status: 303, headers });
}

/** Next would answer with GET, and a program that only checks the link would use it up. */
export function HEAD(): Response {
  return new Response(null, { status: 204 });
}
