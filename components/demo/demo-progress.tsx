"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { Progress } from "@/components/ui/progress";
import type { DemoStatus } from "@/lib/server/demo/get-demo";
import { useDemo } from "./use-demo";

/** The rest of the page is read again after this many decisions, and at the end. */
const REFRESH_EVERY = 20;

export function DemoProgress({ initial }: { initial: DemoStatus }): ReactNode {
  const router = useRouter();
  const { state, decided, planned } = useDemo(initial)!;
  const step = Math.ceil(decided / REFRESH_EVERY);
  useEffect(() => router.refresh(), [router, state, step]);
  return (
    <Progress
      label={`Training and uploading: ${decided} of ${planned} models decided`}
      share={decided / planned}
    />
  );
}
