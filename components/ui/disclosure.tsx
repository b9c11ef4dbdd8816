import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";

interface Props {
  summary: ReactNode;
  open?: boolean;
  children: ReactNode;
}

export function Disclosure({ summary, open, children }: Props): ReactNode {
  return (
    <details open={open} className="[&[open]>summary>svg]:rotate-90">
      <summary className="flex list-none items-start gap-1.5 rounded py-0.5 text-sm font-medium hover:text-accent [&::-webkit-details-marker]:hidden">
        <ChevronRight className="mt-0.5 size-4 shrink-0 text-muted transition-transform" />
        <span className="min-w-0">{summary}</span>
      </summary>
      <div className="mt-3 space-y-4">{children}</div>
    </details>
  );
}
