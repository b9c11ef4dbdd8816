"use client";

import { useRouter } from "next/navigation";
import { useEffect, useTransition } from "react";

const PAUSE_MS = 1500;

/** While it is on a page, the page is read again and again. Each reading ends before the next, or a slow server would finish none. */
export function LiveRefresh(): null {
  const router = useRouter();
  const [reading, startReading] = useTransition();
  useEffect(() => {
    if (reading) return;
    const timer = setInterval(() => startReading(() => router.refresh()), PAUSE_MS);
    return () => clearInterval(timer);
  }, [router, reading]);
  return null;
}
