import type { ComponentProps, ReactNode } from "react";
import { Button } from "@/components/ui/button";
import type { useAskedWork } from "@/components/worker/use-work";
import { WorkStatus } from "@/components/worker/work-status";
import { ComparisonView } from "./comparison-view";

type View = ComponentProps<typeof ComparisonView>;

interface Props extends Omit<View, "comparison"> {
  work: ReturnType<typeof useAskedWork<View["comparison"]>>;
  /** Whether the labels have been chosen. */
  ready: boolean;
}

/** The button that compares methods on the user's labels, with its progress and its result. */
export function CompareRun({ work, ready, ...view }: Props): ReactNode {
  return (
    <>
      <Button variant={ready && !work.value ? "primary" : "secondary"} disabled={!ready} onClick={work.start}>
        Compare on my labels
      </Button>
      <WorkStatus work={work} label="Comparing on your machine" failure="Nothing could be compared" />
      {work.value && !work.running && <ComparisonView comparison={work.value} {...view} />}
    </>
  );
}
