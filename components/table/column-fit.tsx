import type { ReactNode } from "react";
import { Chips } from "@/components/ui/chips";
import { Notice } from "@/components/ui/notice";

const SHOWN = 5;

/** What stands in the way, one sentence each. */
export function Obstacles({ title, sentences }: { title: string; sentences: string[] }): ReactNode {
  if (sentences.length === 0) return null;
  return (
    <Notice tone="bad" title={title}>
      <ul className="space-y-1">
        {sentences.slice(0, SHOWN).map((sentence, at) => (
          <li key={at}>{sentence}</li>
        ))}
        {sentences.length > SHOWN && <li>And {sentences.length - SHOWN} more.</li>}
      </ul>
    </Notice>
  );
}

export function IgnoredColumns({ names }: { names: string[] }): ReactNode {
  if (names.length === 0) return null;
  return (
    <div role="group" aria-label="Ignored columns" className="space-y-2">
      <p className="text-sm text-muted">These columns are ignored, and are not in the spec:</p>
      <Chips items={names} />
    </div>
  );
}
