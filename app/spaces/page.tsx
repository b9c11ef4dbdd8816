import type { ReactNode } from "react";
import { pageParam, type PageProps } from "@/components/layout/page-props";
import { SpaceCards } from "@/components/space/space-cards";
import { PageHeader } from "@/components/ui/page-header";
import { Pagination } from "@/components/ui/pagination";
import { hasRole } from "@/lib/server/accounts/user";
import { listSpaces } from "@/lib/server/spaces/list-spaces";
import { requireCaller } from "@/lib/server/web/page";

export const metadata = { title: "Spaces" };

export default async function SpacesPage({ searchParams }: PageProps): Promise<ReactNode> {
  const caller = await requireCaller();
  const spaces = await listSpaces(caller, { page: pageParam.parse((await searchParams).page), pageSize: 24 });
  return (
    <>
      <PageHeader
        title="Spaces"
        description="A space holds the models that do one job, with the same columns and the same target. Models are only ever compared within their space."
      />
      <SpaceCards spaces={spaces.items} canUpload={hasRole(caller.user, "developer")} />
      <Pagination of={spaces} />
    </>
  );
}
