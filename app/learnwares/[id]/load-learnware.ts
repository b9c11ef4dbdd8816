import { cache } from "react";
import { type PageProps, pageParam } from "@/components/layout/page-props";
import { getOverview, type Overview } from "@/lib/server/learnwares/get-overview";
import type { Caller } from "@/lib/server/operation";
import { orNotFound, requireCaller } from "@/lib/server/web/page";

export type LearnwareProps = PageProps<"id">;

interface Loaded {
  caller: Caller;
  learnware: Overview;
}

/** A page, its layout and its title share one reading. */
const load = cache(async (id: string): Promise<Loaded> => {
  const caller = await requireCaller();
  return { caller, learnware: await orNotFound(getOverview(caller, { id: Number(id) })) };
});

export const loadLearnware = async ({ params }: Pick<LearnwareProps, "params">): Promise<Loaded> =>
  load((await params).id);

/** For a tab that is a list: with the input of its operation. */
export async function loadList(
  props: LearnwareProps,
): Promise<Loaded & { input: { id: number; page: number } }> {
  const loaded = await loadLearnware(props);
  return {
    ...loaded,
    input: { id: loaded.learnware.id, page: pageParam.parse((await props.searchParams).page) },
  };
}
