"use client";

import Link from "next/link";
import { createContext, type ReactNode, use } from "react";

/** Around a dry run: the id of its upload, which has no page. */
export const Unsaved = createContext<number | null>(null);

export function LearnwareAnchor({ id, children }: { id: number; children: ReactNode }): ReactNode {
  const unsaved = use(Unsaved);
  if (id === unsaved) return children;
  return (
    // Leaving a dry run's page would lose the dropped files.
    <Link
      href={`/learnwares/${id}`}
      target={unsaved === null ? undefined : "_blank"}
      prefetch={false}
      className="link"
    >
      {children}
    </Link>
  );
}
