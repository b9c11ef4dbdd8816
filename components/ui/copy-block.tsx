"use client";

import { Check, Copy } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "./button";

export function CopyBlock({ label, text }: { label: string; text: string }): ReactNode {
  const [copied, setCopied] = useState<string>();
  return (
    <figure className="rounded-lg border bg-surface">
      <figcaption className="flex items-center justify-between gap-2 border-b py-1 pr-1 pl-3 text-xs font-medium text-muted">
        {label}
        <Button
          small
          variant="quiet"
          onClick={() => navigator.clipboard.writeText(text).then(() => setCopied(text))}
        >
          {copied === text ? <Check /> : <Copy />}
          <span aria-live="polite">{copied === text ? "Copied" : "Copy"}</span>
        </Button>
      </figcaption>
      <pre tabIndex={0} className="max-h-80 overflow-auto p-3 font-mono text-xs leading-relaxed text-ink">
        {text}
      </pre>
    </figure>
  );
}
