import type { ReactNode } from "react";
import type { PageProps } from "@/components/layout/page-props";
import { LearnwareList, listQuery } from "@/components/learnware/learnware-list";
import { PageHeader } from "@/components/ui/page-header";
import { listLearnwares } from "@/lib/server/learnwares/list-learnwares";
import { requireCaller } from "@/lib/server/web/page";

export const metadata = { title: "My learnwares" };

export default async function MyLearnwaresPage({ searchParams }: PageProps): Promise<ReactNode> {
  const query = listQuery.parse(await searchParams);
  const list = await listLearnwares(await requireCaller("developer"), { mine: true, ...query });
  return (
    <>
      <PageHeader
        title="My learnwares"
        description="Everything that you have uploaded, newest first. Open one to see why it was added, turned away or retired."
      />
      <LearnwareList list={list} state={query.state} by="space" />
    </>
  );
}
