import { create as contentDisposition } from "content-disposition";
import { downloadModel } from "@/lib/server/learnwares/download-model";
import { act } from "@/lib/server/web/action";
import { type LearnwareRoute, respond } from "@/lib/server/web/route";

export async function GET(_: Request, { params }: LearnwareRoute): Promise<Response> {
  const result = await act(downloadModel, { id: Number((await params).id) });
  if (!result.ok) return respond(result);
  const { content, fileName } = result.value;
  return new Response(content, {
    headers: {
      "Content-Type": "application/octet-stream",
      "Content-Disposition": contentDisposition(fileName),
      "Cache-Control": "private, no-cache",
    },
  });
}
