import type { ReactNode } from "react";
import { FindJourney } from "@/components/search/find-journey";
import { SpaceCards } from "@/components/space/space-cards";
import { listSpaceOptions } from "@/components/space/space-option";
import { PageHeader } from "@/components/ui/page-header";
import { WorkbenchProvider } from "@/components/worker/use-work";
import { hasRole } from "@/lib/server/accounts/user";
import { requireCaller } from "@/lib/server/web/page";

export const metadata = { title: "Find a model" };

export default async function FindPage(): Promise<ReactNode> {
  const caller = await requireCaller();
  const spaces = await listSpaceOptions(caller);
  return (
    <div className="mx-auto max-w-4xl space-y-6">
      <PageHeader
        title="Find a model"
        description="Drop the table that you want predictions for. It needs no labels, and its rows stay on your machine."
      />
      {spaces.length === 0 ? (
        <SpaceCards spaces={[]} canUpload={hasRole(caller.user, "developer")} />
      ) : (
        <WorkbenchProvider>
          <FindJourney spaces={spaces} />
        </WorkbenchProvider>
      )}
    </div>
  );
}
