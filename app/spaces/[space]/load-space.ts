import { cache } from "react";
import type { Role } from "@/lib/server/accounts/user";
import type { Caller } from "@/lib/server/operation";
import { getSpace, type SpaceDetail } from "@/lib/server/spaces/get-space";
import { orNotFound, requireCaller } from "@/lib/server/web/page";

// The layout and the page both need the space, and share one reading of it.
const readSpace = cache(async (space: string) => orNotFound(getSpace(await requireCaller(), { space })));

export async function loadSpace(
  params: Promise<{ space: string }>,
  role?: Role,
): Promise<{ caller: Caller; space: SpaceDetail }> {
  return { caller: await requireCaller(role), space: await readSpace((await params).space) };
}
