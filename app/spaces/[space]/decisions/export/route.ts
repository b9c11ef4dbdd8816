import { create as contentDisposition } from "content-disposition";
import type { NextRequest } from "next/server";
import type { PageProps } from "@/components/layout/page-props";
import { exportDecisions } from "@/lib/server/decisions/export-decisions";
import { act } from "@/lib/server/web/action";
import { respond } from "@/lib/server/web/route";
import { logQuery } from "../log-query";

export async function GET(
  { nextUrl }: NextRequest,
  { params }: Pick<PageProps<"space">, "params">,
): Promise<Response> {
  const { space } = await params;
  const result = await act(exportDecisions, {
    space,
    ...logQuery.parse(Object.fromEntries(nextUrl.searchParams)),
  });
  if (!result.ok) return respond(result);
  return new Response(result.value, {
    headers: {
      "Content-Type": "text/csv; charset=utf-8",
      "Content-Disposition": contentDisposition(`${space}-decisions.csv`),
      "Cache-Control": "no-store",
    },
  });
}
