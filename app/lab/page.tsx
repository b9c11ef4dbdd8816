import type { ReactNode } from "react";
import { LabResults } from "@/components/lab/lab-results";
import { PageHeader } from "@/components/ui/page-header";
import recorded from "@/lib/lab/experiments/recorded.json";
import { resultsSchema } from "@/lib/lab/experiments/results";
import { requireCaller } from "@/lib/server/web/page";

export const metadata = { title: "Lab" };

const results = resultsSchema.parse(recorded);

export default async function LabPage(): Promise<ReactNode> {
  await requireCaller();
  return (
    <div className="space-y-6">
      <PageHeader
        title="Lab"
        description={
          <>
            The experiments of Liu, Tan and Zhou&apos;s <cite>Dynamic Learnware Filtering</cite> (KDD 2025)
            and of their ELSI poster, run through this dock&apos;s own code. Tables and figures are numbered
            as in the paper.
          </>
        }
      />
      <LabResults recorded={results} />
    </div>
  );
}
