import type { ReactNode } from "react";
import type { PageProps } from "@/components/layout/page-props";
import { listSpaceOptions } from "@/components/space/space-option";
import { PageHeader } from "@/components/ui/page-header";
import { UploadJourney } from "@/components/upload/upload-journey";
import { WorkbenchProvider } from "@/components/worker/use-work";
import { requireCaller } from "@/lib/server/web/page";

export const metadata = { title: "Upload a model" };

export default async function UploadPage({ searchParams }: PageProps): Promise<ReactNode> {
  const spaces = await listSpaceOptions(await requireCaller("developer"));
  const { space } = await searchParams;
  return (
    <div className="mx-auto max-w-4xl space-y-6">
      <PageHeader
        title="Upload a model"
        description="The dock keeps your model if it does something that no other model in its space does. Either way, it tells you why."
      />
      <WorkbenchProvider>
        <UploadJourney spaces={spaces} initialSpace={spaces.find(({ name }) => name === space)?.name} />
      </WorkbenchProvider>
    </div>
  );
}
