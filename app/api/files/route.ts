import { storeModelFile } from "@/lib/server/learnwares/store-model-file";
import { act } from "@/lib/server/web/action";
import { respond } from "@/lib/server/web/route";

/** The body is the model file. Browsers let no other site send a PUT, so cookies are proof enough. */
export async function PUT(request: Request): Promise<Response> {
  const content = request.body ?? new Blob().stream();
  return respond(
    await act(storeModelFile, { content, announcedBytes: Number(request.headers.get("content-length")) }),
  );
}
