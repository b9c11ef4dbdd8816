"use client";

import { useQuery } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useEffect, useTransition } from "react";
import type { Pulse } from "@/lib/server/spaces/get-pulse";
import { viewQuery } from "./view-query";

const BUSY_MS = 1500;
const IDLE_MS = 10_000;

/** Reads the page again whenever its space has moved on from what it shows. */
export function FollowSpace({ name, number, waiting }: Pulse & { name: string }): null {
  const router = useRouter();
  const [reading, startReading] = useTransition();
  const { data } = useQuery({
    ...viewQuery({ name, number }, "pulse", {}),
    initialData: { number, waiting },
    // Not while the page is being read, or a slow server would never finish it.
    refetchInterval: !reading && (waiting > 0 ? BUSY_MS : IDLE_MS),
  });
  useEffect(() => {
    if (data && (data.number !== number || data.waiting !== waiting)) startReading(() => router.refresh());
  }, [router, data, number, waiting]);
  return null;
}
