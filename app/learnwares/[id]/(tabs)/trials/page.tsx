import type { ReactNode } from "react";
import { TrialRecordView } from "@/components/learnware/trial-record";
import { Empty } from "@/components/ui/empty";
import { listTrials } from "@/lib/server/learnwares/list-trials";
import { type LearnwareProps, loadList } from "../../load-learnware";

export default async function TrialsPage(props: LearnwareProps): Promise<ReactNode> {
  const { caller, learnware, input } = await loadList(props);
  const record = await listTrials(caller, input);
  if (record.total > 0) return <TrialRecordView id={input.id} task={learnware.layout.task} record={record} />;
  return (
    <Empty title="Nobody has tried it on labelled rows">
      Active models are scored whenever a developer uploads with held-out rows, or a user shares a trial. Add
      held-out rows to your next upload to help.
    </Empty>
  );
}
