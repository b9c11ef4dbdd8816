import { downloadModel } from "@/lib/server/learnwares/download-model";
import { act } from "@/lib/server/web/action";
import { fileResponse, type LearnwareRoute, respond } from "@/lib/server/web/route";

export async function GET(_: Request, { params }: LearnwareRoute): Promise<Response> {
  const result = await act(downloadModel, { id: Number((await params).id) });
  return result.ok ? fileResponse(result.value) : respond(result);
}
