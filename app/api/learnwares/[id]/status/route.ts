import { getUploadStatus } from "@/lib/server/learnwares/get-upload-status";
import { act } from "@/lib/server/web/action";
import { type LearnwareRoute, respond } from "@/lib/server/web/route";

export async function GET(_: Request, { params }: LearnwareRoute): Promise<Response> {
  return respond(await act(getUploadStatus, { id: Number((await params).id) }));
}
