import type { NextRequest } from "next/server";
import type { PageProps } from "@/components/layout/page-props";
import { VIEWS } from "@/components/space/views";
import { act } from "@/lib/server/web/action";
import { respond } from "@/lib/server/web/route";

/** Search parameters are text, and every field of a view but its search `q` is a number. */
const fieldsOf = (params: URLSearchParams): object =>
  Object.fromEntries([...params].map(([name, text]) => [name, name === "q" ? text : Number(text)]));

export async function GET(
  { nextUrl }: NextRequest,
  { params }: Pick<PageProps<"space" | "view">, "params">,
): Promise<Response> {
  const { space, view } = await params;
  if (!Object.hasOwn(VIEWS, view))
    return respond({ ok: false, error: { code: "not-found", message: "A space has no such view." } });
  return respond(
    await act<never, unknown>(VIEWS[view as keyof typeof VIEWS], {
      ...fieldsOf(nextUrl.searchParams),
      space,
    } as never),
  );
}
