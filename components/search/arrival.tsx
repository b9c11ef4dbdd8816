import { type ReactNode, type RefObject, useEffect, useRef } from "react";

/** Takes the keyboard and the view to a part of the page. */
export function goTo({ current }: RefObject<HTMLElement | null>): void {
  current!.focus({ preventScroll: true });
  current!.scrollIntoView();
}

/** For an answer that appears below its button, and so mostly out of sight. */
export function Arrival({ children }: { children: ReactNode }): ReactNode {
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => goTo(top), []);
  return (
    <div ref={top} tabIndex={-1} className="space-y-6">
      {children}
    </div>
  );
}
