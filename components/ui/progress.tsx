import type { ReactNode } from "react";
import { Button } from "./button";

interface Props {
  label: string;
  /** From 0 to 1; unknown when absent. */
  share?: number;
  onCancel?: () => void;
}

export function Progress({ label, share, onCancel }: Props): ReactNode {
  const percent = share === undefined ? undefined : Math.round(100 * share);
  return (
    <div className="flex items-center gap-4">
      <div className="min-w-0 flex-1 space-y-2">
        <p role="status" className="text-sm text-muted">
          {label}
        </p>
        <div
          role="progressbar"
          aria-label={label}
          aria-valuenow={percent}
          className="h-1.5 overflow-hidden rounded-full bg-line"
        >
          {percent === undefined ? (
            <div className="h-full bg-accent/60 motion-safe:animate-pulse" />
          ) : (
            <div
              className="h-full rounded-full bg-accent transition-[width]"
              style={{ width: `${percent}%` }}
            />
          )}
        </div>
      </div>
      {onCancel && (
        <Button small onClick={onCancel}>
          Cancel
        </Button>
      )}
    </div>
  );
}
