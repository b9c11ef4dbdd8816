import { handleApi } from "@/lib/server/api/handle";
import { requestDock } from "@/lib/server/web/page";

async function handle(request: Request): Promise<Response> {
  return handleApi(await requestDock(), request);
}

export { handle as DELETE, handle as GET, handle as PATCH, handle as POST, handle as PUT };
