import type { ReactNode } from "react";
import { FindJourney } from "@/components/search/find-journey";
import { SpaceCards } from "@/components/space/space-cards";
import { listSpaceOptions } from "@/components/space/space-option";
import { WorkbenchProvider } from "@/components/worker/use-work";
import { hasRole } from "@/lib/server/accounts/user";
import { requireCaller } from "@/lib/server/web/page";

export const metadata = { title: "Find a model" };

export default async function FindPage(): Promise<ReactNode> {
  const caller = await requireCaller();
  const spaces = await listSpaceOptions(caller);
  if (spaces.length === 0) return <SpaceCards spaces={[]} canUpload={hasRole(caller.user, "developer")} />;
  return (
    <WorkbenchProvider>
      <FindJourney spaces={spaces} />
    </WorkbenchProvider>
  );
}
