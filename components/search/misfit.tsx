import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { blameSentence } from "@/lib/dock/reuse/reasons";
import type { Blame } from "@/lib/dock/search/misfit";

const SHOWN = 8;

export function Misfit({ blames }: { blames: Blame[] }): ReactNode {
  if (blames.length === 0) return null;
  return (
    <Notice tone="warn" title="Nothing fits: your data lie outside what this space has seen">
      <ul aria-label="Columns to blame" className="space-y-1.5">
        {blames.slice(0, SHOWN).map((blame) => (
          <li key={blame.column}>
            <strong className="font-semibold">{blame.column}:</strong> {blameSentence(blame)}
          </li>
        ))}
        {blames.length > SHOWN && <li>And {blames.length - SHOWN} more.</li>}
      </ul>
      <p>
        These models&apos; predictions could be far off. Correct the columns, or test them on labelled rows.
      </p>
    </Notice>
  );
}
