import type { ReactNode } from "react";
import type { PageProps } from "@/components/layout/page-props";
import { listSpaceOptions } from "@/components/space/space-option";
import { PageHeader } from "@/components/ui/page-header";
import { UploadJourney } from "@/components/upload/upload-journey";
import { WorkbenchProvider } from "@/components/worker/use-work";
import { getDemo } from "@/lib/server/demo/get-demo";
import { requireCaller } from "@/lib/server/web/page";

export const metadata = { title: "Upload a model" };

export default async function UploadPage({ searchParams }: PageProps): Promise<ReactNode> {
  const caller = await requireCaller("developer");
  const [spaces, demo] = await Promise.all([listSpaceOptions(caller), getDemo(caller, {})]);
  const { space } = await searchParams;
  return (
    <div className="mx-auto max-w-4xl space-y-6">
      <PageHeader
        title="Upload a model"
        description="The dock keeps your model if it does something that no other model in its space does. Either way, it tells you why."
      />
      <WorkbenchProvider>
        <UploadJourney
          spaces={spaces}
          samples={demo.state !== "absent"}
          initialSpace={spaces.find(({ name }) => name === space)?.name}
        />
      </WorkbenchProvider>
    </div>
  );
}
