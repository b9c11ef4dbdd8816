import Link from "next/link";
import type { ReactNode } from "react";
import { DecisionList } from "@/components/decision/decision-list";
import type { PageProps } from "@/components/layout/page-props";
import { LearnwareList, listQuery } from "@/components/learnware/learnware-list";
import { LiveRefresh } from "@/components/space/live-refresh";
import { ButtonLink } from "@/components/ui/button";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { listLearnwares } from "@/lib/server/learnwares/list-learnwares";
import { listRetirements } from "@/lib/server/learnwares/list-retirements";
import { requireCaller } from "@/lib/server/web/page";

export const metadata = { title: "My learnwares" };

const RECENT_DAYS = 30;

export default async function MyLearnwaresPage({ searchParams }: PageProps): Promise<ReactNode> {
  const caller = await requireCaller("developer");
  const query = listQuery.parse(await searchParams);
  const list = await listLearnwares(caller, { mine: true, ...query });
  const unfiltered = query.page === 1 && !query.state && !query.q;
  const retired = unfiltered && (await listRetirements(caller, { days: RECENT_DAYS, pageSize: 3 }));
  return (
    <>
      <PageHeader
        title="My learnwares"
        description="Everything that you have uploaded, newest first. Open one to see why it was added, turned away or retired."
        actions={
          list.total > 0 && (
            <ButtonLink variant="primary" href="/upload" prefetch={false}>
              Upload a model
            </ButtonLink>
          )
        }
      />
      {retired && retired.total > 0 && (
        <Panel
          title="Recently retired"
          description={`In the last ${RECENT_DAYS} days. Searches no longer offer them, but their links still work.`}
          action={
            retired.total > retired.items.length && (
              <Link href="?state=retired" className="link text-sm">
                See all that are retired
              </Link>
            )
          }
        >
          <DecisionList decisions={retired.items} names={retired.names} />
        </Panel>
      )}
      <LearnwareList list={list} state={query.state} q={query.q} by="space" />
      {list.items.some(({ state }) => state === "queued") && <LiveRefresh />}
    </>
  );
}
