import type { ReactNode } from "react";
import { Chips } from "@/components/ui/chips";
import type { NameOf } from "@/lib/dock/filter/sentence";
import { LearnwareAnchor } from "./learnware-anchor";

export function LearnwareLink({ id, nameOf }: { id: number; nameOf: NameOf }): ReactNode {
  return <LearnwareAnchor id={id}>{nameOf(id)}</LearnwareAnchor>;
}

/** Learnwares, or the tasks that they brought, as links. */
export function LearnwareChips({
  ids,
  total,
  nameOf,
}: {
  ids: number[];
  total?: number;
  nameOf: NameOf;
}): ReactNode {
  return (
    <Chips
      total={total}
      items={ids.map((id) => (
        <LearnwareLink key={id} id={id} nameOf={nameOf} />
      ))}
    />
  );
}
