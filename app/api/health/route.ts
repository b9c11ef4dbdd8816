import { requestDock } from "@/lib/server/web/page";

export async function GET(): Promise<Response> {
  await (await requestDock()).db.space.findFirst({ select: { id: true } });
  return Response.json({ status: "ok" });
}
