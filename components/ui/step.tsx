import type { ComponentProps, ReactNode } from "react";
import { Panel } from "./panel";

/** One numbered part of a journey. */
export function Step({
  number,
  title,
  ...props
}: { number: number } & ComponentProps<typeof Panel>): ReactNode {
  return (
    <Panel
      {...props}
      title={
        <span className="flex items-center gap-2.5">
          <span
            aria-hidden
            className="grid size-6 shrink-0 place-items-center rounded-full bg-accent-soft text-xs text-accent"
          >
            {number}
          </span>
          {title}
        </span>
      }
    />
  );
}
