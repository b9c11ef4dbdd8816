import { type ReactNode, useState } from "react";
import { fullName } from "@/components/learnware/naming";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/field";
import type { NamedTreeNode } from "@/lib/server/spaces/get-tree";

const SHOWN = 6;

export function NodeSearch({
  nodes,
  onSelect,
}: {
  nodes: NamedTreeNode[];
  onSelect: (task: number) => void;
}): ReactNode {
  const [text, setText] = useState("");
  const wanted = text.trim().toLowerCase();
  const found = wanted
    ? nodes.filter(({ learnware }) => fullName(learnware).toLowerCase().includes(wanted))
    : [];
  return (
    <div className="space-y-2">
      <Input
        label="Find a task"
        type="search"
        placeholder="Part of its learnware's name"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <div aria-live="polite" className="flex flex-wrap items-center gap-1.5 text-sm text-muted">
        {found.slice(0, SHOWN).map(({ task, learnware }) => (
          <Button key={task} small className="max-w-full text-ink" onClick={() => onSelect(task)}>
            <span className="truncate">{fullName(learnware)}</span>
          </Button>
        ))}
        {found.length > SHOWN && `and ${found.length - SHOWN} more`}
        {wanted &&
          found.length === 0 &&
          "No task has that name. An upload that was not added brings no task."}
      </div>
    </div>
  );
}
