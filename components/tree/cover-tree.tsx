"use client";

import { skipToken, useQuery } from "@tanstack/react-query";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useMemo } from "react";
import { getTreeNodeAction } from "@/app/actions/spaces";
import { Panel } from "@/components/ui/panel";
import { Term } from "@/components/ui/term";
import { unwrap } from "@/components/ui/unwrap";
import { counted } from "@/lib/dock/filter/wording";
import type { NamedTreeNode } from "@/lib/server/spaces/get-tree";
import { growTree, layOut } from "./layout";
import { NodePanel } from "./node-panel";
import { NodeSearch } from "./node-search";
import { TreeCanvas } from "./tree-canvas";

/** Puts the view in the address without asking the server for the tree again. */
function show(node: number, collapsed: ReadonlySet<number>): void {
  history.replaceState(
    null,
    "",
    `?node=${node}${collapsed.size > 0 ? `&collapsed=${[...collapsed].join(".")}` : ""}`,
  );
}

export function CoverTree({ space, nodes }: { space: string; nodes: NamedTreeNode[] }): ReactNode {
  const params = useSearchParams();
  const collapsedText = params.get("collapsed");
  const root = useMemo(() => growTree(nodes), [nodes]);
  const collapsed = useMemo(() => new Set(collapsedText?.split(".").map(Number)), [collapsedText]);
  const layout = useMemo(() => layOut(root, collapsed), [root, collapsed]);
  const branch = layout.byTask.get(Number(params.get("node")))?.data;
  const selected = branch?.data.task;
  const detail = useQuery({
    queryKey: ["tree-node", space, selected],
    queryFn: selected === undefined ? skipToken : () => unwrap(getTreeNodeAction({ space, task: selected })),
  });
  const lit = useMemo(() => new Set(detail.data?.taskSet), [detail.data]);

  function reveal(task: number): void {
    const opened = new Set(collapsed);
    for (const { data } of root
      .find(({ data }) => data.task === task)!
      .ancestors()
      .slice(1))
      opened.delete(data.task);
    show(task, opened);
  }
  function toggle(task: number): void {
    const next = new Set(collapsed);
    if (!next.delete(task) && layout.byTask.get(task)?.children) next.add(task);
    show(task, next);
  }

  return (
    <div className="grid items-start gap-6 lg:grid-cols-[minmax(0,1fr)_20rem]">
      <Panel
        title={`Cover tree of ${counted(nodes.length, "task")}`}
        description="Tasks with similar data share a branch, so a newcomer can skip whole branches that it cannot handle."
      >
        <TreeCanvas layout={layout} selected={selected} lit={lit} onSelect={reveal} onToggle={toggle} />
        <ul className="flex flex-wrap gap-x-5 gap-y-1 text-xs text-muted *:flex *:items-center *:gap-1.5">
          <li>
            <span className="size-2.5 rounded-full bg-own" /> Its model is active
          </li>
          <li>
            <span className="size-2.5 rounded-full border-2 border-edge" /> Its model was retired
          </li>
          <li>
            <span className="size-3.5 rounded-full border-3 border-other" />
            <span>
              <Term symbol="I_f">Handled by the chosen task&apos;s model</Term>
            </span>
          </li>
        </ul>
      </Panel>
      <div className="min-w-0 space-y-4">
        <NodeSearch nodes={nodes} onSelect={reveal} />
        <div aria-live="polite">
          {branch ? (
            <NodePanel
              branch={branch}
              detail={detail}
              collapsed={collapsed.has(branch.data.task)}
              onToggle={() => toggle(branch.data.task)}
            />
          ) : (
            <Panel title="Choose a node">
              <p className="text-sm text-muted">
                Click a node to see its level, its reach and the models that handle it. Double-click to
                collapse its branch. Scroll or pinch to zoom, and drag to move. The arrow keys and Enter work
                too.
              </p>
            </Panel>
          )}
        </div>
      </div>
    </div>
  );
}
