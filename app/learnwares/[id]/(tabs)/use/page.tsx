import type { ReactNode } from "react";
import { hasFile } from "@/components/learnware/choices";
import { SnippetTabs } from "@/components/learnware/snippet-tabs";
import { Empty } from "@/components/ui/empty";
import { Panel } from "@/components/ui/panel";
import { getLearnware } from "@/lib/server/learnwares/get-learnware";
import { type LearnwareProps, loadLearnware } from "../../load-learnware";

export default async function UsePage(props: LearnwareProps): Promise<ReactNode> {
  const { caller, learnware } = await loadLearnware(props);
  if (!hasFile(learnware))
    return <Empty title="It has no file to use">The notice above says why, and what to use instead.</Empty>;
  const { signature } = await getLearnware(caller, { id: learnware.id });
  return (
    <Panel
      title="Use this model"
      description="It runs on your machine, so your rows stay there. To predict a table in this browser, choose Predict my table above."
    >
      <SnippetTabs learnware={{ ...learnware, signature }} />
    </Panel>
  );
}
