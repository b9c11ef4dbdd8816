import type { ReactNode } from "react";
import { decisionPath } from "@/components/learnware/naming";
import { TaskSetPanel } from "@/components/learnware/task-set-panel";
import { ButtonLink } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";
import { listTasks } from "@/lib/server/learnwares/list-tasks";
import { type LearnwareProps, loadList } from "../../load-learnware";

export default async function TasksPage(props: LearnwareProps): Promise<ReactNode> {
  const { caller, learnware, input } = await loadList(props);
  const tasks = await listTasks(caller, input);
  if (tasks) return <TaskSetPanel id={input.id} tasks={tasks} />;
  return (
    <Empty
      title="It has no task set today"
      action={
        <ButtonLink href={decisionPath(input.id, learnware.decision?.event)}>See its decision</ButtonLink>
      }
    >
      The dock measures only active models on new tasks. Its decision has the figures of that time.
    </Empty>
  );
}
