import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { OUTCOMES } from "@/components/decision/vocabulary";
import { fullName } from "@/components/learnware/naming";
import { type SpaceAt, viewQuery } from "@/components/space/view-query";
import { Badge } from "@/components/ui/badge";
import { Input } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";

export function WalkPicker({
  space,
  onPick,
}: {
  space: SpaceAt;
  onPick: (decision: number) => void;
}): ReactNode {
  const [q, setQ] = useState("");
  const { data, error } = useQuery({
    ...viewQuery(space, "walks", { q }),
    placeholderData: keepPreviousData,
  });
  return (
    <Panel
      title="Replay a decision"
      description="See which branches an upload visited, and which were pruned."
    >
      <Input
        label="Find an upload"
        type="search"
        maxLength={100}
        placeholder="Part of its name"
        value={q}
        onChange={({ target }) => setQ(target.value)}
      />
      {error && <Notice tone="bad">{error.message}</Notice>}
      {data?.length === 0 && <p className="text-sm text-muted">No upload has that name. Try a part of it.</p>}
      <ul className="-mx-2 text-sm">
        {data?.map((option) => (
          <li key={option.id}>
            <button
              type="button"
              onClick={() => onPick(option.id)}
              className="flex w-full items-center justify-between gap-3 rounded-lg px-2 py-1.5 hover:bg-sunken"
            >
              <span className="truncate">{fullName(option)}</span>{" "}
              <Badge tone={OUTCOMES[option.outcome].tone}>{OUTCOMES[option.outcome].label}</Badge>
            </button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
