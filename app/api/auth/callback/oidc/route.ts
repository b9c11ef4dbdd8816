import { requestDock } from "@/lib/server/web/page";

/** Where the OIDC provider sends the browser back to. */
export async function GET(request: Request): Promise<Response> {
  return (await requestDock()).auth.handler(request);
}
