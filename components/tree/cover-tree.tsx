import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useMemo } from "react";
import { fullName } from "@/components/learnware/naming";
import { type SpaceAt, viewQuery } from "@/components/space/view-query";
import { Panel } from "@/components/ui/panel";
import { Term } from "@/components/ui/term";
import { useViewState, wholeIn } from "@/components/ui/use-view-state";
import { counted } from "@/lib/dock/filter/wording";
import type { NamedTreeNode } from "@/lib/server/spaces/get-tree";
import { growTree, layOut } from "./layout";
import { NodePanel } from "./node-panel";
import { NodeSearch } from "./node-search";
import { ReplayPanel } from "./replay-panel";
import { TreeCanvas } from "./tree-canvas";
import { TreeLegend } from "./tree-legend";
import { useReplay } from "./use-replay";
import { WalkPicker } from "./walk-picker";

interface Props {
  space: SpaceAt;
  epoch: number;
  nodes: NamedTreeNode[];
}

export function CoverTree({ space, epoch, nodes }: Props): ReactNode {
  const [params, setView] = useViewState();
  const collapsedText = params.get("collapsed");
  const root = useMemo(() => growTree(nodes), [nodes]);
  const collapsed = useMemo(() => new Set(collapsedText?.split(".").map(Number)), [collapsedText]);
  const layout = useMemo(() => layOut(root, collapsed), [root, collapsed]);
  const branch = layout.byTask.get(wholeIn(params, "node")!)?.data;
  const selected = branch?.data.task;
  const replay = useReplay(space, epoch, nodes);

  const modelId = wholeIn(params, "model") ?? selected;
  const model = replay
    ? undefined
    : nodes.find(({ task, learnware }) => task === modelId && learnware.active);
  const detail = useQuery({ ...viewQuery(space, "node", { task: selected! }), enabled: Boolean(branch) });
  const ofModel = useQuery({ ...viewQuery(space, "node", { task: modelId! }), enabled: Boolean(model) });
  const taskSet = model && ofModel.data?.taskSet;
  const lit = useMemo(() => new Set(taskSet), [taskSet]);

  function show(node: number, closed: Set<number>): void {
    setView({ node, model: undefined, collapsed: [...closed].join(".") });
  }
  function reveal(task: number): void {
    const closed = new Set(collapsed);
    const [, ...above] = root.find(({ data }) => data.task === task)!.ancestors();
    for (const { data } of above) closed.delete(data.task);
    show(task, closed);
  }
  function toggle(task: number): void {
    const closed = new Set(collapsed);
    if (!closed.delete(task) && layout.byTask.get(task)?.children) closed.add(task);
    show(task, closed);
  }

  return (
    <div className="grid items-start gap-6 lg:grid-cols-[minmax(0,1fr)_20rem]">
      <Panel
        title={`Cover tree of ${counted(nodes.length, "task")}`}
        description="A task is the data that an added model came with. Similar tasks share a branch, so a newcomer can skip whole branches that it cannot handle."
      >
        <TreeCanvas
          layout={layout}
          selected={selected}
          lit={lit}
          fates={replay?.fates}
          onSelect={reveal}
          onToggle={toggle}
        >
          <p role="status" aria-label="Task set">
            {taskSet ? (
              <span className="text-ink">
                {fullName(model.learnware)}{" "}
                <Term symbol="I_f">handles {counted(taskSet.length, "task")}</Term>
              </span>
            ) : (
              "Click a node to read it, twice to collapse it. Scroll to zoom, drag to move."
            )}
          </p>
        </TreeCanvas>
        <TreeLegend replaying={Boolean(replay?.fates)} />
      </Panel>
      <div className="min-w-0 space-y-4">
        <NodeSearch nodes={nodes} onSelect={reveal} />
        {replay && <ReplayPanel {...replay} />}
        <div aria-live="polite" className="empty:hidden">
          {branch && (
            <NodePanel
              branch={branch}
              detail={detail}
              model={model?.task}
              onModel={(model) => setView({ model, decision: undefined, step: undefined })}
              collapsed={collapsed.has(branch.data.task)}
              onToggle={() => toggle(branch.data.task)}
            />
          )}
        </div>
        {!replay && <WalkPicker space={space} onPick={(decision) => setView({ decision })} />}
      </div>
    </div>
  );
}
