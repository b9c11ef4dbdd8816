import { streamDryRun } from "@/lib/server/learnwares/stream-dry-run";
import { act } from "@/lib/server/web/action";
import { respond } from "@/lib/server/web/route";

/** A model file is too large for an action. It is a PUT because browsers let no other site send one. */
export async function PUT({ body, headers }: Request): Promise<Response> {
  return respond(
    await act(streamDryRun, {
      content: body ?? new Blob().stream(),
      contentType: headers.get("content-type") ?? "",
      announcedBytes: Number(headers.get("content-length")),
    }),
  );
}
